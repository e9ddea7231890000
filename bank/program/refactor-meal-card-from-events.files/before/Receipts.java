import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

final class Receipts {
    private final Map<String, Receipt> bySerial = new HashMap<>();
    private final Set<String> refunded = new HashSet<>();

    Receipt find(String serial) {
        return bySerial.get(serial);
    }

    void add(Receipt receipt) {
        bySerial.put(receipt.serial(), receipt);
    }

    Receipt refund(String serial) {
        Receipt receipt = find(serial);
        if (receipt == null) {
            throw new IllegalArgumentException("没有这笔消费");
        }
        if (!refunded.add(serial)) {
            throw new IllegalStateException("已经退过款");
        }
        return receipt;
    }

    int takings(int day) {
        return bySerial.values().stream()
                .filter(receipt -> receipt.day() == day && !refunded.contains(receipt.serial()))
                .mapToInt(Receipt::total)
                .sum();
    }
}
