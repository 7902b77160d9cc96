package io.github.pangrid.codec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          x<sup>2</sup> + 10<SUP>-3</SUP> => x² + 10⁻³
          2<sup>k</sup> and 2<sup>a+b</sup>, 1<sup>st</sup> => 2^k and 2^(a+b), 1st
          H<sub>2</sub>O, a<sub>i</sub> => H₂O, a_i
          <strike>Old.</strike> New. => [struck out: Old.] New.
          <span style="text-decoration: line-through">5 </span>6 => [struck out: 5] 6
          <kbd>Ctrl</kbd> <tt>a</tt> <ins>b</ins> <x-note>c</x-note> => Ctrl a b c
          <font color=red title="a > b">red</font> &amp; <b>bold => red & bold
          a<br>b<br/><br />c => a¶b¶¶c
          a<blockquote> b</blockquote> c<hr>d => a¶b¶c¶d
          <details open><summary>Hint</summary>Start low.</details> => Hint¶Start low.
          <ul><li>a<li>b</ul><ol start=3><li>c<li>d</ol> => • a¶• b¶3. c¶4. d
          <ul><li><p>a</p></li></ul> => • a
          <table border><tr><td>1<td>2<tr><td>3<td>4</table> => 1 | 2¶3 | 4
          a<!-- code --><style>p {}</style><script>b</script><i hidden>c</i> => a
          <a href="https://example.org/?a=1&amp;b=2">Guide</a> => Guide (https://example.org/?a=1&b=2)
          <a href="https://example.org">https://example.org</a> => https://example.org
          <img alt="Key" src='https://example.org/k.png'> => Key (https://example.org/k.png)
          <a href="javascript:go()">Go</a> => Go
          """)
  void textIsAsABrowserShowsIt(String html, String shown) {
    assertThat(Html.toPlain(html)).isEqualTo(shown.replace('¶', '\n'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a<b", "r1c1<r1c2", "a<b, c>d", "a<b and c>d", "1<2>0", "<name>", "<3 $1 \\"})
  void comparisonsAreNoTags(String text) {
    assertThat(Html.toPlain(text)).isEqualTo(text);
    assertThat(Html.toPlain("<i>If</i> " + text + "\nthen")).isEqualTo("If " + text + "\nthen");
    assertThat(Html.toPlain(Html.escape(text))).isEqualTo(text);
  }

  @Test
  void deepNestingIsRead() {
    assertThat(Html.toPlain("<span>".repeat(20_000) + "a")).isEqualTo("a");
  }
}
