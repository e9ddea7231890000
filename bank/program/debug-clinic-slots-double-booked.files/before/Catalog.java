import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class Catalog {
    record Step(String kind, int minutes) {}

    private final Map<String, List<Step>> plans = new HashMap<>();

    void define(String name, String text) {
        List<Step> steps = new ArrayList<>();
        for (String part : text.split(",")) {
            String[] fields = part.trim().split(":");
            if (fields.length != 2 || Integer.parseInt(fields[1]) < 1) {
                throw new IllegalArgumentException("项目不合法：" + part);
            }
            steps.add(new Step(fields[0], Integer.parseInt(fields[1])));
        }
        plans.put(name, List.copyOf(steps));
    }

    List<Step> steps(String name) {
        List<Step> steps = plans.get(name);
        if (steps == null) {
            throw new IllegalArgumentException("没有这个套餐：" + name);
        }
        return steps;
    }
}
