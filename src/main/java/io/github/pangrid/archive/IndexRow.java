package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * A card, and the stamp that its file had. Its bytes may change with any build, since an index
 * serves only the build that wrote it.
 */
record IndexRow(Stamp stamp, Card card) {
  byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    for (long number : new long[] {stamp.size(), stamp.modified(), stamp.changed(), stamp.node()}) {
      out.writeLong(number);
    }
    put(out, card.name(), card.title(), card.author(), card.date(), card.added());
    put(out, card.board(), card.genre());
    for (List<String> list : List.of(card.tags(), card.types(), card.styles(), card.formats())) {
      put(out, list);
    }
    put(out, card.text(), Boolean.toString(card.hasSolution()), card.rules().name(), card.unread());
    Identity identity = card.identity();
    put(out, identity.pages());
    put(out, identity.name(), identity.givens(), identity.solution(), identity.clues());
    put(out, identity.regions(), identity.globals(), identity.rules());
    int[] pieces = identity.fingerprint().pieces();
    ByteBuffer packed = ByteBuffer.allocate(pieces.length * Integer.BYTES);
    packed.asIntBuffer().put(pieces);
    out.write(packed.array());
    return bytes.toByteArray();
  }

  private static void put(DataOutputStream out, List<String> list) throws IOException {
    out.writeInt(list.size());
    put(out, list.toArray(String[]::new));
  }

  private static void put(DataOutputStream out, String... texts) throws IOException {
    for (String text : texts) {
      byte[] bytes = text.getBytes(UTF_8);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  static IndexRow of(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    return new IndexRow(
        new Stamp(in.getLong(), in.getLong(), in.getLong(), in.getLong()),
        new Card(
            /* name= */ text(in),
            /* title= */ text(in),
            /* author= */ text(in),
            /* date= */ text(in),
            /* added= */ text(in),
            /* board= */ text(in),
            /* genre= */ text(in),
            /* tags= */ list(in),
            /* types= */ list(in),
            /* styles= */ list(in),
            /* formats= */ list(in),
            /* text= */ text(in),
            /* hasSolution= */ Boolean.parseBoolean(text(in)),
            Card.Rules.valueOf(text(in)),
            /* unread= */ text(in),
            identity(in)));
  }

  private static Identity identity(ByteBuffer in) {
    return new Identity(
        /* pages= */ list(in),
        /* name= */ text(in),
        /* givens= */ text(in),
        /* solution= */ text(in),
        /* clues= */ text(in),
        /* regions= */ text(in),
        /* globals= */ text(in),
        /* rules= */ text(in),
        fingerprint(in));
  }

  private static Fingerprint fingerprint(ByteBuffer rest) {
    int[] pieces = new int[rest.remaining() / Integer.BYTES];
    rest.asIntBuffer().get(pieces);
    return new Fingerprint(pieces);
  }

  private static List<String> list(ByteBuffer in) {
    String[] texts = new String[in.getInt()];
    Arrays.setAll(texts, unused -> text(in));
    return List.of(texts);
  }

  @SuppressWarnings("ByteBufferBackingArray") // It wraps a whole array.
  private static String text(ByteBuffer in) {
    int length = in.getInt();
    int start = in.position();
    in.position(start + length);
    return length == 0 ? "" : new String(in.array(), start, length, UTF_8);
  }
}
