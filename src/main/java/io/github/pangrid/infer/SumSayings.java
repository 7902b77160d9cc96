package io.github.pangrid.infer;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Variant.Sums;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The clues that set the sums of several drawn things against each other. */
record SumSayings(Gist gist, List<Site> sites, Site.Source source) {
  /** Those of one colour or letter, if the rules say so, or else all. */
  List<Claim> equal() {
    return sites.stream()
        .collect(
            Collectors.groupingBy(
                site ->
                    gist.has("colour")
                        ? site.colors().toString()
                        : gist.has("letter") ? site.label() : "",
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .filter(alike -> !gist.has("letter") || !alike.get(0).label().isEmpty())
        .flatMap(alike -> sums(Sums.Kind.EQUAL_SUMS, alike).stream())
        .toList();
  }

  List<Claim> distinct() {
    return sums(Sums.Kind.DISTINCT_SUMS, sites);
  }

  /** They rise in the order of labels such as "#1". */
  List<Claim> numbered() {
    return sums(
        Sums.Kind.RISING_SUMS,
        sites.stream()
            .filter(site -> site.label().matches("#\\d{1,3}"))
            .sorted(Comparator.comparingInt(site -> Integer.parseInt(site.label().substring(1))))
            .toList());
  }

  /** Each sign stands between two of them. */
  List<Claim> compared() {
    return source.signs().stream().flatMap(this::comparedBy).toList();
  }

  private Stream<Claim> comparedBy(Site sign) {
    List<List<Cell>> groups =
        sign.cells().stream()
            .flatMap(cell -> sites.stream().map(Site::cells).filter(cells -> cells.contains(cell)))
            .distinct()
            .toList();
    Sums.Kind kind = sign.label().equals("=") ? Sums.Kind.EQUAL_SUMS : Sums.Kind.RISING_SUMS;
    return groups.size() == 2
        ? Stream.of(new Claim(new Sums(kind, sites.get(0).form(), groups), sign))
        : Stream.empty();
  }

  private static List<Claim> sums(Sums.Kind kind, List<Site> sites) {
    return sites.size() < 2
        ? List.of()
        : List.of(
            new Claim(
                new Sums(kind, sites.get(0).form(), sites.stream().map(Site::cells).toList()),
                sites));
  }
}
