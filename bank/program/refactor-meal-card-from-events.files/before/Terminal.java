/** 打饭窗口的刷卡机。 */
public class Terminal {
    private final Canteen canteen;
    private final String name;
    private int sequence;

    public Terminal(Canteen canteen, String name) {
        this.canteen = canteen;
        this.name = name;
    }

    /** 返回屏幕上显示的文字。 */
    public String swipe(String card, int day, int price) {
        String serial = name + ":" + day + ":" + ++sequence;
        try {
            int paid = canteen.pay(serial, card, day, price);
            return "实收 " + yuan(paid) + "，现金余额 " + yuan(canteen.balance(card).get(1));
        } catch (IllegalArgumentException | IllegalStateException refused) {
            return refused.getMessage();
        }
    }

    private static String yuan(int cents) {
        return String.format("%d.%02d 元", cents / 100, cents % 100);
    }
}
