/** 左闭右开的时段。 */
record Span(int start, int end) implements Comparable<Span> {
    Span {
        if (start < 0 || end <= start) {
            throw new IllegalArgumentException("时段不合法：" + start + "-" + end);
        }
    }

    int length() {
        return end - start;
    }

    Span extended(int minutes) {
        return new Span(start, end + minutes);
    }

    boolean overlaps(Span other) {
        return start < other.end && other.start < end;
    }

    @Override
    public int compareTo(Span other) {
        return start != other.start ? Integer.compare(start, other.start) : Integer.compare(end, other.end);
    }
}
