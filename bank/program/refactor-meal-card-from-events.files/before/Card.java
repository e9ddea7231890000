import java.util.HashMap;
import java.util.Map;

final class Card {
    private int subsidy;
    private int cash;
    private int period;
    private final Map<Integer, Integer> meals = new HashMap<>();
    private final Map<Integer, Integer> spent = new HashMap<>();

    int subsidy() {
        return subsidy;
    }

    int cash() {
        return cash;
    }

    int period() {
        return period;
    }

    int mealsOn(int day) {
        return meals.getOrDefault(day, 0);
    }

    int spentOn(int day) {
        return spent.getOrDefault(day, 0);
    }

    void replaceSubsidy(int amount) {
        subsidy = amount;
        period++;
    }

    void credit(int toSubsidy, int toCash) {
        subsidy += toSubsidy;
        cash += toCash;
    }

    void debit(int fromSubsidy, int fromCash) {
        if (fromCash > cash) {
            throw new IllegalStateException("余额不足");
        }
        credit(-fromSubsidy, -fromCash);
    }

    void countMeal(int day, int amount) {
        meals.merge(day, 1, Integer::sum);
        spent.merge(day, amount, Integer::sum);
    }

    /** 退款恢复限额，但不恢复首餐优惠。 */
    void forgetSpending(int day, int amount) {
        spent.merge(day, -amount, Integer::sum);
    }
}
