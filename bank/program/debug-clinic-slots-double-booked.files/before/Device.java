import java.util.TreeSet;

final class Device {
    private final String name;
    private final String kind;
    private final int cleaning;
    private final TreeSet<Span> taken = new TreeSet<>();

    Device(String name, String kind, int cleaning) {
        this.name = name;
        this.kind = kind;
        this.cleaning = cleaning;
    }

    String name() {
        return name;
    }

    String kind() {
        return kind;
    }

    /** 已有的占用互不重叠，所以只需看前后相邻的两段。 */
    boolean isFree(Span use) {
        Span before = taken.floor(use);
        Span after = taken.ceiling(use);
        return (before == null || !before.overlaps(use)) && (after == null || !after.overlaps(use));
    }

    void occupy(Span use) {
        taken.add(use.extended(cleaning));
    }

    void vacate(Span use) {
        taken.remove(use);
    }

    int busyMinutes() {
        return taken.stream().mapToInt(Span::length).sum();
    }
}
