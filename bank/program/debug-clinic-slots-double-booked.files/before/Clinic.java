import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Clinic {
    private record Booking(String plan, List<Hold> holds) {}

    private final List<Device> devices = new ArrayList<>();
    private final Catalog catalog = new Catalog();
    private final Map<String, Booking> bookings = new HashMap<>();

    public void addDevice(String name, String kind, int cleaning) {
        devices.add(new Device(name, kind, cleaning));
    }

    /** 项目写作 "超声:20,心电:10"，即种类和分钟数。 */
    public void addPlan(String name, String steps) {
        catalog.define(name, steps);
    }

    public List<String> book(String guest, String plan, int start) {
        if (bookings.containsKey(guest)) {
            throw new IllegalStateException("已有预约：" + guest);
        }
        List<Hold> holds = new Planner(devices).reserve(catalog.steps(plan), start);
        if (!holds.isEmpty()) {
            bookings.put(guest, new Booking(plan, holds));
        }
        return holds.stream().map(hold -> hold.device().name()).toList();
    }

    public boolean cancel(String guest) {
        Booking booking = bookings.remove(guest);
        if (booking == null) {
            return false;
        }
        booking.holds().forEach(Hold::release);
        return true;
    }

    public List<String> move(String guest, int start) {
        Booking old = bookings.get(guest);
        if (old == null) {
            throw new IllegalStateException("没有预约：" + guest);
        }
        cancel(guest);
        List<String> names = book(guest, old.plan(), start);
        if (names.isEmpty()) {
            bookings.put(guest, old);
        }
        return names;
    }

    /** 设备当天被占用的分钟数，含消毒。 */
    public int busyMinutes(String name) {
        return devices.stream().filter(device -> device.name().equals(name)).mapToInt(Device::busyMinutes).sum();
    }
}
