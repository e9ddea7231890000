/** 每天首餐减免的百分比、每餐最多动用的补贴，以及每天的消费限额。 */
public record Policy(int firstMealOff, int subsidyPerMeal, int dailyLimit) {
    public Policy {
        if (firstMealOff < 0 || firstMealOff > 100 || subsidyPerMeal < 0 || dailyLimit < 0) {
            throw new IllegalArgumentException("规则不合法");
        }
    }

    int charge(int price, int earlierMeals) {
        return earlierMeals == 0 ? price - price * firstMealOff / 100 : price;
    }

    int subsidyShare(int due) {
        return Math.min(due, subsidyPerMeal);
    }
}
