import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** 为一个套餐的各个项目挑设备。 */
final class Planner {
    private final List<Device> devices;

    Planner(List<Device> devices) {
        this.devices = devices;
    }

    /** 约不上时返回空列表。 */
    List<Hold> reserve(List<Catalog.Step> steps, int start) {
        List<Hold> holds = new ArrayList<>();
        int at = start;
        for (Catalog.Step step : steps) {
            Span use = new Span(at, at + step.minutes());
            Optional<Device> free = firstFree(step.kind(), use);
            if (free.isEmpty()) {
                holds.forEach(Hold::release);
                return List.of();
            }
            Hold hold = new Hold(free.get(), use);
            hold.take();
            holds.add(hold);
            at = use.end();
        }
        return holds;
    }

    private Optional<Device> firstFree(String kind, Span use) {
        return devices.stream().filter(device -> device.kind().equals(kind) && device.isFree(use)).findFirst();
    }
}
