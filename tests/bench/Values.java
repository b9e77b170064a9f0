// Drives CGSuite's kernel of canonical forms, with rules on bit masks. Its methods are not public,
// so they are reached by handles. Usage: java -cp JARS Values.java
// strips|strip|domineering|switches

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.BitSet;

public class Values
{
    static final MethodHandle BRACES = kernel("constructFromOptions", int[].class, int[].class),
                              ADD = kernel("add", int.class, int.class),
                              NEGATIVE = kernel("getNegative", int.class),
                              IS_NUMBER = kernel("isNumber", int.class),
                              BIRTHDAY = kernel("birthday", int.class);

    static MethodHandle kernel(String name, Class<?>... parameters)
    {
        try {
            Method method = Class.forName("org.cgsuite.core.CanonicalShortGameOps")
                                .getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return MethodHandles.lookup().unreflect(method);
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException(missing);
        }
    }

    static int braces(int[] left, int[] right) throws Throwable
    {
        return (int)BRACES.invokeExact(left, right);
    }

    // Open addressing. A key is never 0.
    static final int BITS = 23;
    static final long[] keys = new long[1 << BITS];
    static final int[] known = new int[1 << BITS];

    static int slotOf(long key)
    {
        int slot = (int)(key * 0x9E3779B97F4A7C15L >>> 64 - BITS);
        while (keys[slot] != 0 && keys[slot] != key)
            slot = slot + 1 & (1 << BITS) - 1;
        return slot;
    }

    static int remember(long key, int value)
    {
        int slot = slotOf(key);
        keys[slot] = key;
        return known[slot] = value;
    }

    static int strip(int toads, int frogs, int all) throws Throwable
    {
        long key = ~((long)toads << 32 | frogs);
        int slot = slotOf(key), empty = all & ~(toads | frogs), count = 0;
        if (keys[slot] != 0)
            return known[slot];
        int steps = empty & toads >> 1, hops = empty & (toads >> 1 & frogs) >> 1;
        int[] left = new int[Integer.bitCount(steps | hops)];
        for (int rest = steps | hops, to; (to = rest & -rest) != 0; rest ^= to)
            left[count++] = strip(toads ^ to ^ to << ((to & steps) != 0 ? 1 : 2), frogs, all);
        steps = empty & frogs << 1;
        hops = empty & (frogs << 1 & toads) << 1;
        int[] right = new int[count = Integer.bitCount(steps | hops)];
        for (int rest = steps | hops, to; (to = rest & -rest) != 0; rest ^= to)
            right[--count] = strip(toads, frogs ^ to ^ to >> ((to & steps) != 0 ? 1 : 2), all);
        return remember(key, braces(left, right));
    }

    static String strips(int squares) throws Throwable
    {
        BitSet distinct = new BitSet();
        int all = (1 << squares) - 1, numbers = 0;
        for (int toads = 0; toads <= all; toads++)
            for (int frogs = all & ~toads, last = -1; last != 0;
                 last = frogs, frogs = frogs - 1 & all & ~toads) {
                int value = strip(toads, frogs, all);
                distinct.set(value);
                numbers += (boolean)IS_NUMBER.invokeExact(value) ? 1 : 0;
            }
        return "\"distinct\":" + distinct.cardinality() + ",\"numbers\":" + numbers;
    }

    // A board has a byte for each row. Regions are moved to the corner, and the least reflection
    // stands for all.
    static long cornered(long cells)
    {
        cells >>>= Long.numberOfTrailingZeros(cells) & ~7;
        while ((cells & 0x0101010101010101L) == 0)
            cells >>>= 1;
        return cells;
    }

    static int region(long cells) throws Throwable
    {
        long flipped = Long.reverseBytes(cells);
        cells = Math.min(Math.min(cornered(cells), cornered(flipped)),
                         Math.min(cornered(Long.reverse(cells)), cornered(Long.reverse(flipped))));
        int slot = slotOf(cells);
        if (keys[slot] != 0)
            return known[slot];
        int[][] options = new int[2][];
        for (int side = 0; side < 2; side++) {
            int step = side == 0 ? 8 : 1, count = 0;
            options[side] = new int[Long.bitCount(cells & cells >>> step)];
            for (long rest = cells & cells >>> step, at; (at = rest & -rest) != 0; rest ^= at)
                options[side][count++] = board(cells ^ at ^ at << step);
        }
        return remember(cells, braces(options[0], options[1]));
    }

    static int board(long cells) throws Throwable
    {
        int sum = integer(0);
        for (long part; cells != 0; cells ^= part) {
            part = cells & -cells;
            for (long before = 0; before != part;
                 part = (part | part << 1 | part >>> 1 | part << 8 | part >>> 8) & cells)
                before = part;
            sum = (int)ADD.invokeExact(sum, region(part));
        }
        return sum;
    }

    static final int[] integers = new int[21];

    static int integer(int n) throws Throwable
    {
        return n < 0 ? (int)NEGATIVE.invokeExact(integers[-n]) : integers[n];
    }

    static int switches() throws Throwable
    {
        int sum = integer(0);
        for (int n = 1; n < integers.length; n++)
            sum =
                (int)ADD.invokeExact(sum, braces(new int[] {integer(n)}, new int[] {integer(-n)}));
        return sum;
    }

    static String named(int value) throws Throwable
    {
        int half = braces(new int[] {integer(-2)}, new int[] {integer(-1)});
        return "\"value\":\"" +
            (value == integer(0) ? "0"
             : value == half     ? "-3/2"
                                 : "another") +
            "\"";
    }

    // Prints the seconds that the work took, and what Selvage's JSON must hold.
    public static void main(String[] words) throws Throwable
    {
        for (int n = 0; n < integers.length; n++)
            integers[n] = braces(Arrays.copyOfRange(integers, Math.max(n - 1, 0), n), new int[0]);
        long began = System.nanoTime();
        String answer = words[0].equals("strips")  ? strips(14)
                        : words[0].equals("strip") ? named(strip(31 << 11, 31, 0xFFFF))
                        : words[0].equals("domineering")
                            ? named(board(0x3F3F3F3F3FL))
                            : "\"birthday\":\"" + (int)BIRTHDAY.invokeExact(switches()) + "\"";
        System.out.println((System.nanoTime() - began) / 1e9 + " " + answer);
    }
}
