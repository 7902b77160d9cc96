package io.github.pangrid;

import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.model.Ruleset;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How to read. Start from {@link #DEFAULTS}; each {@code with} method returns a changed copy. */
public final class ReadOptions {
  public static final ReadOptions DEFAULTS = new ReadOptions();

  private @Nullable Format format;
  private boolean inferring = true;
  private @Nullable Ruleset ruleset;
  private @Nullable String rules;
  private @Nullable String genre;
  private @Nullable UnaryOperator<String> resolver;

  private ReadOptions() {}

  private ReadOptions changed(Consumer<ReadOptions> change) {
    ReadOptions copy = new ReadOptions();
    copy.format = format;
    copy.inferring = inferring;
    copy.ruleset = ruleset;
    copy.rules = rules;
    copy.genre = genre;
    copy.resolver = resolver;
    change.accept(copy);
    return copy;
  }

  /** Reads this format, instead of the one that the input looks like. */
  public ReadOptions withFormat(Format value) {
    return changed(copy -> copy.format = value);
  }

  /**
   * With {@code false}, drawings and rules text are kept as they are, and no meaning is inferred.
   */
  public ReadOptions withInference(boolean value) {
    return changed(copy -> copy.inferring = value);
  }

  /** Reads the puzzle as one under these rules, though its text does not say so. */
  public ReadOptions withRuleset(Ruleset value) {
    return changed(copy -> copy.ruleset = value);
  }

  /**
   * Reads the drawing as the clues of this genre, named by its id on puzz.link. It throws for one
   * that is not known.
   */
  public ReadOptions withGenre(String name) {
    String id = GenreTable.require(name).id();
    return changed(copy -> copy.genre = id);
  }

  /** Gives the puzzle this rules text in place of its own, and infers meaning from it. */
  public ReadOptions withRules(String value) {
    return changed(copy -> copy.rules = value);
  }

  /**
   * Turns a short link into a long one with this, such as {@link Pangrid#resolve}. Without it,
   * reading never uses the network, and a short link is refused.
   */
  public ReadOptions withResolver(UnaryOperator<String> value) {
    return changed(copy -> copy.resolver = value);
  }

  @Nullable UnaryOperator<String> resolver() {
    return resolver;
  }

  @Nullable String rules() {
    return rules;
  }

  @Nullable String genre() {
    return genre;
  }

  @Nullable Format format() {
    return format;
  }

  boolean inferring() {
    return inferring;
  }

  @Nullable Ruleset ruleset() {
    return ruleset;
  }
}
