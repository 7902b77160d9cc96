package io.github.pangrid.format.puzzlink;

import io.github.pangrid.genre.Sign;
import io.github.pangrid.model.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A word of an alphabet for each sign, and one for each run of empty places. */
record RunLength(Course course, Alphabet alphabet) implements Codec {
  @Override
  public void read(Cursor body, Sheet sheet) {
    if (course == Course.ROOMS && !body.hasMore()) {
      return;
    }
    List<Place> places = course.on(sheet);
    for (int next = 0; next < places.size() && body.hasMore(); ) {
      Spelling.Word word = alphabet.read(body);
      if (word.sign() != null) {
        sheet.put(places.get(next++), word.sign());
      }
      next += word.skip();
    }
  }

  @Override
  public String write(Sheet sheet) {
    List<Place> places = course.on(sheet);
    Map<Sign, Boolean> spelled = new HashMap<>();
    List<Integer> taken = new ArrayList<>();
    List<Sign> signs = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      Optional<Sign> sign =
          sheet.at(places.get(i)).stream()
              .filter(each -> spelled.computeIfAbsent(each, alphabet::spells))
              .findFirst();
      if (sign.isPresent()) {
        taken.add(i);
        signs.add(sign.get());
      }
    }
    taken.add(places.size());
    StringBuilder text = new StringBuilder(alphabet.skip(taken.get(0)));
    for (int i = 0; i < signs.size(); i++) {
      text.append(
          alphabet.write(signs.get(i), taken.get(i + 1) - taken.get(i) - 1, i == signs.size() - 1));
    }
    return text.toString();
  }
}
