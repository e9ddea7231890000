import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** 金额的单位都是分，day 是营业日的序号。 */
public class Canteen {
    private final Policy policy;
    private final Map<String, Card> cards = new HashMap<>();
    private final Receipts receipts = new Receipts();
    private final List<String> log = new java.util.ArrayList<>();

    public Canteen(Policy policy) {
        this.policy = policy;
    }

    public List<String> events() {
        return List.copyOf(log);
    }

    public static Canteen replay(List<String> events, Policy policy) {
        Canteen canteen = new Canteen(policy);
        events.forEach(line -> canteen.commit(Event.parse(line)));
        return canteen;
    }

    private void commit(Event event) {
        switch (event.kind()) {
            case "open" -> cards.put(event.card(), new Card());
            case "topUp" -> card(event.card()).credit(0, event.cash());
            case "grant" -> card(event.card()).replaceSubsidy(event.subsidy());
            case "pay" -> {
                Card card = card(event.card());
                card.debit(event.subsidy(), event.cash());
                card.countMeal(event.day(), event.subsidy() + event.cash());
                receipts.add(new Receipt(
                        event.serial(), event.card(), event.day(), event.subsidy(), event.cash(), card.period()));
            }
            case "refund" -> {
                Receipt receipt = receipts.refund(event.serial());
                card(event.card()).credit(event.subsidy(), event.cash());
                card(event.card()).forgetSpending(receipt.day(), receipt.total());
            }
            default -> throw new IllegalArgumentException("未知的事件：" + event.kind());
        }
        log.add(event.line());
    }

    public void open(String id) {
        if (cards.containsKey(id)) {
            throw new IllegalStateException("卡已存在");
        }
        commit(new Event("open", id, "", 0, 0, 0));
    }

    public void topUp(String id, int amount) {
        card(id);
        commit(new Event("topUp", id, "", 0, 0, positive(amount)));
    }

    /** 发放新一期补贴，上一期没用完的作废。 */
    public void grant(String id, int amount) {
        card(id);
        commit(new Event("grant", id, "", 0, positive(amount), 0));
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
        commit(new Event("pay", id, serial, day, subsidy, due - subsidy));
        return due;
    }

    /** 原路退回，但已作废的那一期补贴不退。返回退回的金额。 */
    public int refund(String serial) {
        Receipt receipt = receipts.find(serial);
        if (receipt == null) {
            throw new IllegalArgumentException("没有这笔消费");
        }
        Card card = card(receipt.card());
        int subsidy = receipt.period() == card.period() ? receipt.subsidy() : 0;
        commit(new Event("refund", receipt.card(), serial, receipt.day(), subsidy, receipt.cash()));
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
