package io.github.hive2bq.core.js.probe;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Stack;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The smaller classes that come from TeaVM's library: lists and their views, bits, streams,
 * buffers.
 */
public final class Utilities extends Probe {
  private static final Set<Integer> SET = Set.of(1, 2);
  private static final Map<Integer, Integer> MAP = Map.of(1, 2);
  private static final List<Integer> LIST = List.of(1);

  @Override
  protected void run() {
    List<Integer> numbers = new ArrayList<>();
    for (int i = random.nextInt(9); i > 0; i--) {
      numbers.add(small());
    }
    int i = small();
    int j = small();
    on(numbers, i, j);
    lists(numbers, i, j);
    streams(numbers, i, j);
    bits(numbers, i, j);
    numbers(whole(), whole(), fraction(), i);
    bytes(text(), text(), i);
    coders(
        text(),
        pick(StandardCharsets.UTF_8, StandardCharsets.UTF_16, StandardCharsets.US_ASCII),
        i);
  }

  /** On damaged bytes, on half a pair of surrogates, and across the ends of buffers. */
  private void coders(String s, Charset charset, int i) {
    String cut = s.substring(0, Math.min(s.length(), Math.abs(i)));
    byte[] bytes = s.repeat(pick(1, 1, 1, 400)).getBytes(charset);
    if (bytes.length > 0 && random.nextBoolean()) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    on(s, charset, i, bytes.length);
    see("strict", () -> charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().hashCode());
    see(
        "read",
        () ->
            new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset))
                .lines()
                .toList()
                .hashCode());
    see("can encode", () -> charset.newEncoder().canEncode(cut));
    see("room", () -> StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(cut)).array());
    see("relative", () -> CharBuffer.wrap(s).position(i).charAt(0) + " " + ByteBuffer.wrap(bytes));
    see(
        "one by one",
        () -> {
          ByteArrayOutputStream buffer = new ByteArrayOutputStream();
          try (Writer out = new OutputStreamWriter(buffer, charset)) {
            for (char c : cut.toCharArray()) {
              out.append(c).flush();
            }
          }
          return buffer.toByteArray();
        });
    ByteArrayInputStream in = new ByteArrayInputStream(cut.getBytes(charset), 0, 5);
    see(
        "short",
        () ->
            new Object[] {
              in.skip(i), in.read(new byte[0]), in.readNBytes(1), in.readAllBytes(), in.read()
            });
    see("nothing", () -> new StringReader(cut).read(new char[3], i, 0));
  }

  private void change(String what, Supplier<List<Integer>> maker, Consumer<List<Integer>> change) {
    see(
        what,
        () -> {
          List<Integer> list = maker.get();
          change.accept(list);
          return list;
        });
  }

  private void lists(List<Integer> numbers, int i, int j) {
    int kind = random.nextInt(7);
    Supplier<List<Integer>> list =
        () ->
            switch (kind) {
              case 0 -> new LinkedList<>(numbers);
              case 1 -> new Vector<>(numbers);
              case 2 -> Arrays.asList(numbers.toArray(new Integer[0]));
              case 3 -> new ArrayList<>(numbers).subList(0, numbers.size() / 2);
              case 4 -> Collections.unmodifiableList(numbers);
              case 5 -> List.copyOf(numbers);
              default -> new ArrayList<>(numbers);
            };
    on(kind, numbers, i, j);
    change("add", list, each -> each.add(i, j));
    change("add all", list, each -> each.addAll(i, numbers));
    change("add itself", list, each -> each.addAll(kind == 3 ? numbers : each));
    change("remove", list, each -> each.remove((Object) i));
    change("remove if", list, each -> each.removeIf(n -> n > i));
    change("retain", list, each -> each.retainAll(List.of(i, j)));
    change("clear", list, each -> each.subList(i, j).clear());
    change("replace", list, each -> each.replaceAll(n -> n + i));
    change("sort", list, each -> each.sort(null));
    change("reverse", list, Collections::reverse);
    change("rotate", list, each -> Collections.rotate(each, i));
    change(
        "swap",
        list,
        each -> Collections.swap(each, each.indexOf(each.get(i)), each.indexOf(each.get(j))));
    change("fill", list, each -> Collections.fill(each, i));
    change("in for each", list, each -> each.forEach(n -> each.remove(each.indexOf(n))));
    change(
        "cursor",
        list,
        each -> {
          ListIterator<Integer> cursor = each.listIterator(i);
          cursor.previous();
          cursor.set(j);
          cursor.add(cursor.nextIndex());
        });
    see(
        "search",
        () ->
            new Object[] {
              list.get().indexOf(i),
              list.get().equals(numbers),
              list.get().hashCode(),
              Collections.frequency(numbers, i),
              Collections.disjoint(numbers, List.of(i))
            });
    see("null", () -> list.get().contains(null));
    see(
        "null key",
        () ->
            pick(
                    Set.of(1),
                    Set.of(1, 2),
                    Set.of(1, 2, 3),
                    Map.of(1, 1).keySet(),
                    SET,
                    MAP.keySet(),
                    LIST)
                .contains(null));
    see(
        "null in map",
        () ->
            pick(Map.of(1, 1), Map.of(1, 1, 2, 2), Map.of(1, 1, 2, 2, 3, 3), MAP)
                .getOrDefault(null, 0));
    see(
        "comparator",
        () -> {
          Set<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
          Collections.addAll(words, "a", "b", "c");
          return new Object[] {
            Collections.unmodifiableSet(words).contains("A"),
            words.removeAll(Collections.nCopies(Math.abs(i), "B")),
            words
          };
        });
    see("copies", () -> Collections.nCopies(i, j));
    see("set of", () -> Set.of(i, j).size() + Map.of(i, 1, 3, 2).size());
    see(
        "deque",
        () -> {
          Deque<Integer> deque = kind == 0 ? new LinkedList<>(numbers) : new ArrayDeque<>(numbers);
          deque.push(i);
          deque.removeLastOccurrence(j);
          deque.removeIf(n -> n == 1);
          return new Object[] {
            deque.toString(),
            deque.pollLast(),
            deque.descendingIterator().next(),
            deque.pop(),
            deque.toArray()
          };
        });
    see(
        "stack",
        () -> {
          Stack<Integer> stack = new Stack<>();
          stack.addAll(numbers);
          return new Object[] {stack.search(i), stack.pop(), stack.peek(), stack};
        });
  }

  private void streams(List<Integer> numbers, int i, int j) {
    on(numbers, i, j);
    see("limit", () -> numbers.stream().skip(i).limit(j).toList());
    see(
        "flat",
        () ->
            numbers.stream()
                .flatMap(n -> n == 0 ? null : Stream.of(n, -n))
                .takeWhile(n -> n < 6)
                .dropWhile(n -> n > i)
                .toArray());
    see("lazy", () -> numbers.stream().map(n -> 12 / n).filter(n -> n > i).findFirst());
    see(
        "limited early",
        () -> numbers.stream().map(n -> 12 / n).limit(2).collect(Collectors.toList()));
    see(
        "matches",
        () ->
            new Object[] {
              numbers.stream().anyMatch(n -> 6 / n > i),
              numbers.stream().allMatch(n -> n > i),
              numbers.stream().reduce((a, b) -> a - b)
            });
    see("first null", () -> numbers.stream().map(n -> n > i ? null : n).findFirst());
    see(
        "ints",
        () ->
            new Object[] {
              IntStream.rangeClosed(i, j).boxed().toList(),
              numbers.stream().mapToInt(n -> n).summaryStatistics().getMax(),
              numbers.stream().mapToLong(n -> n).sorted().distinct().boxed().toList()
            });
    see(
        "doubles",
        () ->
            new Object[] {
              numbers.stream().mapToDouble(n -> 0.0 / n).max(),
              numbers.stream().mapToDouble(n -> 0.0 / n).min(),
              Arrays.toString(
                  numbers.stream().mapToDouble(n -> 0.0 / n).sorted().distinct().toArray())
            });
    see(
        "collectors",
        () ->
            new Object[] {
              numbers.stream().collect(Collectors.partitioningBy(n -> n > i)),
              numbers.stream().collect(Collectors.averagingInt(n -> n)),
              numbers.stream().collect(Collectors.summingDouble(n -> n / 10.0)),
              numbers.stream().collect(Collectors.averagingDouble(n -> n / 10.0)),
              numbers.stream().collect(Collectors.maxBy(Comparator.comparing(n -> n / 3))),
              numbers.stream()
                  .collect(Collectors.toMap(n -> n * 16, n -> n, (a, b) -> a > 3 ? null : a + b))
            });
    see(
        "iterate",
        () ->
            Stream.concat(Stream.iterate(i, n -> n * 2).limit(3), numbers.stream())
                .sorted(Comparator.nullsFirst(Comparator.<Integer>naturalOrder().reversed()))
                .toList());
    see("optional", () -> Optional.of(i).filter(n -> n > j).map(n -> n == 5 ? null : n).get());
  }

  private void bits(List<Integer> numbers, int i, int j) {
    BitSet bits = new BitSet();
    numbers.forEach(n -> bits.set(13 * (n + 2)));
    see(
        "bits",
        () ->
            new Object[] {
              bits,
              bits.length(),
              bits.cardinality(),
              bits.hashCode(),
              bits.toByteArray(),
              Arrays.toString(bits.toLongArray()),
              BitSet.valueOf(bits.toByteArray()).equals(BitSet.valueOf(bits.toLongArray()))
            });
    see(
        "next",
        () ->
            new Object[] {
              bits.nextSetBit(13 * i),
              bits.nextClearBit(13 * i),
              bits.previousSetBit(13 * i),
              bits.get(13 * i)
            });
    see("range", () -> bits.get(11 * i, 13 * j));
    see(
        "flip",
        () -> {
          BitSet copy = (BitSet) bits.clone();
          copy.flip(9 * i, 16 * j);
          copy.xor(bits);
          copy.clear(32, 64);
          copy.andNot(bits);
          return new Object[] {copy, copy.length(), copy.isEmpty(), copy.intersects(bits)};
        });
    int[] ints = numbers.stream().mapToInt(n -> n).toArray();
    see(
        "arrays",
        () ->
            new Object[] {
              Arrays.toString(Arrays.copyOfRange(ints, i, j)),
              Arrays.deepToString(new Object[] {ints, null}),
              Arrays.deepHashCode(new Object[] {ints}),
              Arrays.binarySearch(ints, i)
            });
    see(
        "fill range",
        () -> {
          int[] copy = ints.clone();
          Arrays.fill(copy, Math.min(Math.abs(i), copy.length), j, 9);
          Arrays.sort(copy, 0, j);
          return Arrays.toString(copy);
        });
  }

  private void numbers(long a, long b, double x, int i) {
    on(a, b, x, i);
    see(
        "ints",
        () ->
            new Object[] {
              Integer.reverse((int) a),
              Integer.reverseBytes((int) a),
              Integer.highestOneBit((int) a),
              Integer.lowestOneBit((int) a),
              Integer.signum((int) a),
              Integer.numberOfTrailingZeros((int) a),
              Integer.compareUnsigned((int) a, (int) b),
              Integer.compare((int) a, (int) b),
              Integer.rotateRight((int) a, i),
              Character.compare((char) a, (char) b),
              Character.valueOf((char) a).compareTo((char) b),
              Short.reverseBytes((short) a)
            });
    see(
        "longs",
        () ->
            new Object[] {
              Long.reverseBytes(a),
              Long.signum(a),
              Long.numberOfTrailingZeros(a),
              Long.compareUnsigned(a, b),
              Long.divideUnsigned(a, b),
              Long.remainderUnsigned(a, b),
              Long.toOctalString(a),
              Long.toBinaryString(a)
            });
    see(
        "exact",
        () ->
            new Object[] {
              Math.subtractExact(a, b),
              Math.negateExact(a),
              Math.toIntExact(b),
              Math.multiplyExact((int) a, i),
              Math.floorMod((int) a, i),
              Math.floorDiv((int) a, i)
            });
    see(
        "doubles",
        () ->
            new Object[] {
              Math.floor(x),
              Math.abs(x),
              Math.copySign(1, x),
              Math.getExponent(x),
              Math.nextDown(x),
              Math.signum((float) x),
              Math.ulp((float) x),
              Float.floatToIntBits((float) x),
              Float.toHexString((float) x),
              Double.valueOf(x).intValue(),
              Double.valueOf(x).shortValue(),
              Double.valueOf(x).compareTo(0.0),
              Float.valueOf((float) x).equals(0f),
              Double.max(x, 0),
              Math.max((float) x, 0f)
            });
    see(
        "time units",
        () ->
            new Object[] {
              TimeUnit.DAYS.toMillis(a),
              TimeUnit.MILLISECONDS.toDays(a),
              TimeUnit.HOURS.convert(a, TimeUnit.SECONDS),
              TimeUnit.SECONDS.toNanos(a)
            });
    see(
        "truth",
        () ->
            new Object[] {
              Boolean.parseBoolean(pick("TRUE", "true ", null)),
              Boolean.compare(a > 0, b > 0),
              Objects.hash(a, x, null),
              Character.forDigit(i, 5)
            });
  }

  private void bytes(String s, String t, int i) {
    on(s, t, i);
    byte[] bytes = s.getBytes(StandardCharsets.UTF_8);
    see(
        "lines",
        () ->
            new Object[] {
              new BufferedReader(new StringReader(s + "\r" + t)).lines().toList(),
              new BufferedReader(
                      new InputStreamReader(
                          new ByteArrayInputStream(bytes, 0, Math.min(bytes.length, Math.abs(i))),
                          StandardCharsets.UTF_8))
                  .readLine()
            });
    see(
        "data",
        () -> {
          ByteArrayOutputStream buffer = new ByteArrayOutputStream();
          DataOutputStream out = new DataOutputStream(buffer);
          out.writeUTF(s);
          out.writeFloat(i / 3f);
          out.writeLong(-i);
          out.writeBytes(t);
          DataInputStream in = new DataInputStream(new ByteArrayInputStream(buffer.toByteArray()));
          return new Object[] {
            buffer.toByteArray(),
            buffer.toString("UTF-8"),
            in.readUTF(),
            in.readFloat(),
            in.readLong(),
            in.readUnsignedShort(),
            in.readChar()
          };
        });
    see(
        "writers",
        () -> {
          ByteArrayOutputStream buffer = new ByteArrayOutputStream();
          try (PrintWriter out =
              new PrintWriter(new OutputStreamWriter(buffer, StandardCharsets.UTF_8))) {
            out.println(s);
            out.print(i / 3f);
            out.printf("%3d", i);
          }
          return buffer.toByteArray();
        });
    see(
        "buffer",
        () -> {
          ByteBuffer buffer =
              ByteBuffer.allocate(20)
                  .order(pick(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN))
                  .put(bytes)
                  .putShort((short) i)
                  .putDouble(i / 3.0)
                  .flip();
          return new Object[] {
            buffer.array(),
            buffer.hashCode(),
            buffer.compareTo(ByteBuffer.wrap(bytes)),
            buffer.position(i).slice().getInt(),
            buffer.getChar(),
            buffer.remaining()
          };
        });

    see(
        "strings",
        () ->
            new Object[] {
              s.lines().toList(),
              s.chars().sum(),
              new StringBuilder(s).chars().sum(),
              s.contentEquals(new StringBuilder(t)),
              s.codePointBefore(i),
              String.valueOf(s.toCharArray(), 1, i),
              String.CASE_INSENSITIVE_ORDER.compare(s, t),
              s.subSequence(1, i)
            });
  }
}
