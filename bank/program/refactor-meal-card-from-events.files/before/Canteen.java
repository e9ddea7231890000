import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** 金额的单位都是分，day 是营业日的序号。 */
public class Canteen {
    private final Policy policy;
    private final Map<String, Card> cards = new HashMap<>();
    private final Receipts receipts = new Receipts();

    public Canteen(Policy policy) {
        this.policy = policy;
    }

    public void open(String id) {
        if (cards.containsKey(id)) {
            throw new IllegalStateException("卡已存在");
        }
        cards.put(id, new Card());
    }

    public void topUp(String id, int amount) {
        card(id).credit(0, positive(amount));
    }

    /** 发放新一期补贴，上一期没用完的作废。 */
    public void grant(String id, int amount) {
        card(id).replaceSubsidy(positive(amount));
    }

    /** 返回实收金额。终端会重发，同一流水号只扣一次。 */
    public int pay(String serial, String id, int day, int price) {
        Receipt earlier = receipts.find(serial);
        if (earlier != null) {
            return earlier.total();
        }
        Card card = card(id);
        int due = policy.charge(positive(price), card.mealsOn(day));
        if (card.spentOn(day) + due > policy.dailyLimit()) {
            throw new IllegalStateException("超过当日限额");
        }
        int subsidy = Math.min(card.subsidy(), policy.subsidyShare(due));
        card.debit(subsidy, due - subsidy);
        card.countMeal(day, due);
        receipts.add(new Receipt(serial, id, day, subsidy, due - subsidy, card.period()));
        return due;
    }

    /** 原路退回，但已作废的那一期补贴不退。返回退回的金额。 */
    public int refund(String serial) {
        Receipt receipt = receipts.refund(serial);
        Card card = card(receipt.card());
        int subsidy = receipt.period() == card.period() ? receipt.subsidy() : 0;
        card.credit(subsidy, receipt.cash());
        card.forgetSpending(receipt.day(), receipt.total());
        return subsidy + receipt.cash();
    }

    /** 依次是补贴余额和现金余额。 */
    public List<Integer> balance(String id) {
        return List.of(card(id).subsidy(), card(id).cash());
    }

    public int takings(int day) {
        return receipts.takings(day);
    }

    private Card card(String id) {
        Card card = cards.get(id);
        if (card == null) {
            throw new IllegalArgumentException("没有这张卡");
        }
        return card;
    }

    private static int positive(int amount) {
        if (amount < 1) {
            throw new IllegalArgumentException("金额必须为正");
        }
        return amount;
    }
}
