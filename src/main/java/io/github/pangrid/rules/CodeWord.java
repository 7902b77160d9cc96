package io.github.pangrid.rules;

import java.util.regex.Pattern;

/**
 * The phrases of which setters make the description of a solution code, in English and German.
 * Where several fit, the earliest here is meant. A space stands for any run of white space.
 */
enum CodeWord {
  EXAMPLE(
      "\\((e\\.?g|i\\.?e|for (example|instance)|example|format|z\\.?\\s?b|beispiel|if you moved)"
          + "[^()]*\\)|(e\\.?g|for example|example|like|format|z\\.?\\s?b|beispiel)[.:,]* [\\dx]+"),
  LENGTH("(?<length>\\d{1,4})[-\\s]?" + Parts.UNIT + "( (in )?total| insgesamt| long| each)?"),
  TILES(
      "(order (of|in which) the tiles|reihenfolge der (kacheln|plättchen|steine)|((digits|numbers)"
          + " (marking|on|of) the )?tiles?'?|(der|auf den) (kacheln|plättchen|steinen?))("
          + " (digits|numbers|order))?(,? (in )?(the )?order( (that|in which|of))?| in der"
          + " reihenfolge,?( in der)?)?(( (the"
          + " tiles|they|their|you|were|are|had|have|to|be|must|sie|ihrer))* (moved?("
          + " them)?|movement|bewegt (wurden|werden)|bewegung))?"),
  CELL("[rz](?<row>\\d{1,3})[cs](?<col>\\d{1,3})"),
  DIAGONAL(
      "((main|positive|negative) |haupt|neben)?diagonale?,? \\(?(from |von )?(the )?"
          + "(?<from>"
          + Parts.CORNER
          + ") (to|nach) (the )?"
          + Parts.CORNER
          + "\\)?"),
  /** "Rows 2, 4 and 7-9". A number that counts digits or ranks the next line is not one of them. */
  NUMBERED(
      "(?<kind>"
          + Parts.KIND
          + "|r|c)\\s*(#|no\\.? |nr\\.? )?(?<numbers>"
          + Parts.NUMBER
          + "("
          + Parts.AND
          + Parts.NUMBER
          + "(?![-\\s]?"
          + Parts.UNIT
          + "|\\. (zeile|spalte|reihe)))*)"),
  /** "The first and last rows". */
  RANKED(
      "(?<numbers>"
          + Parts.RANK
          + "("
          + Parts.AND
          + "(the |die )?"
          + Parts.RANK
          + ")*)"
          + " (?<kind>"
          + Parts.KIND
          + ")"),
  /** "The last two rows". */
  RUN("(?<end>first|top|last|bottom) (?<numbers>" + Parts.NUMBER + ") (?<kind>rows|columns)"),
  FORWARD(
      "left"
          + Parts.TO
          + "right|top"
          + Parts.TO
          + "(bottom|down)|links nach rechts|oben nach unten|(normal )?reading order|l(-| to"
          + " )r|t(-| to )b|across|down(wards)?|lesereihenfolge"),
  LEFTWARD("right" + Parts.TO + "left|rechts nach links"),
  UPWARD("bottom" + Parts.TO + "(top|up)|unten nach oben|upwards"),
  BACKWARD("backwards?|reversed|in reverse( order)?|rückwärts"),
  GAP_LETTER(
      "((with|write|use|using|mit) )?(an? )?[\"'“‘„]?(?<letter>\\S)[\"'”’“]? (for|in place of|für)"
          + " (an? |each |every )?"
          + Parts.GAPS),
  GAPS_IGNORED("(ignor(e|ing)|skip(ping)?|without|ohne) (any |the )?" + Parts.GAPS),
  NO_SEPARATOR(
      "(with )?(no|without|ohne|keine) (any )?"
          + Parts.SEPARATOR
          + "((,| or| and| oder| und|/) ?(no )?"
          + Parts.SEPARATOR
          + ")*( (in )?between( them)?)?"
          + "|as (one|a single) (string|number)|hintereinander"),
  THEN("[,;.+&:\\n]|and|then|followed by|plus|finally|und|sowie|dann|danach|gefolgt von"),
  FILLER(
      "[()!]|[-–]\\s|the|all|of|from|in|is|are|please|enter|type|read(ing)?|both|each|total|solution|code|digits?|numbers?|entries|with|written|entered|concatenated|together|(this|that)"
          + " order|ist|eingeben|zusammen|solved|finished|completed|grid|die|der|den|des|von|aus|"
          + "bitte|gib|ein|jeweils|ziffern|zahlen|insgesamt|lösung(scode)?|gelesen");

  /** Constants, since an enum's own cannot be named in its entries. */
  private static final class Parts {
    static final String UNIT = "(digits?|characters?|numbers|ziffern|zeichen|zahlen|stellen)";
    static final String KIND = "rows?|col(umn)?s?|box(es)?|zeilen?|reihen?|spalten?|block|blöcke";
    static final String AND =
        "\\s*(,|;|\\+|&|/|-|–|to|bis|,? ?(and|then|followed by|und|dann))\\s*";
    static final String TO = "[-\\s]+(to[-\\s]+)?";
    static final String NUMBER = "(\\d{1,3}(?!\\w)|one|two|three|four|five|six|seven|eight|nine)";
    static final String RANK =
        "(\\d{1,3}(st|nd|rd|th|\\.)|second[-\\s](to[-\\s])?last|first|second|third|fourth|fifth|"
            + "sixth|seventh|eighth|ninth|last|final|top|bottom|middle|central|leftmost|rightmost|"
            + "(erst|zweit|dritt|viert|fünft|sechst|siebt|acht|neunt|letzt|vorletzt|oberst|"
            + "unterst|mittler)e[nr]?)";
    static final String CORNER =
        "((top|upper|bottom|lower)[-\\s](left|right)|(links|rechts) (oben|unten)|"
            + "(oben|unten) (links|rechts))";
    static final String GAPS = "((empty|blank) cells?|blanks|leere? (feld|zelle)\\w*|leerfeld\\w*)";
    static final String SEPARATOR =
        "(spaces?|commas?|separators?|punctuation|special characters|leerzeichen|kommas?|"
            + "kommata|trennzeichen)";
  }

  static final Pattern ONE_NUMBER =
      compile(
          "(?<to>-|–|\\bto\\b|\\bbis\\b)?\\s*(?<number>" + Parts.RANK + "|" + Parts.NUMBER + ")");

  final Pattern pattern;

  CodeWord(String words) {
    pattern = compile(words);
  }

  /** It never ends in the middle of a word. */
  private static Pattern compile(String words) {
    return Pattern.compile(
        "(?iU)("
            + words.replace(" ?", "\\s*").replace(" ", "\\s+")
            + ")(?!(?<=\\p{Alpha})\\p{Alpha})");
  }
}
