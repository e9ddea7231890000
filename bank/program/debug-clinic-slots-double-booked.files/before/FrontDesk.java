import java.util.Optional;

/** 前台为没有预约的客人找最早的时间。 */
public class FrontDesk {
    private static final int STEP = 5;
    private final Clinic clinic;

    public FrontDesk(Clinic clinic) {
        this.clinic = clinic;
    }

    /** 在 from 到 until 之间每五分钟试一次，返回约上的时刻。 */
    public Optional<String> walkIn(String guest, String plan, int from, int until) {
        for (int start = from; start <= until; start += STEP) {
            if (!clinic.book(guest, plan, start).isEmpty()) {
                return Optional.of(String.format("%02d:%02d", start / 60, start % 60));
            }
        }
        return Optional.empty();
    }
}
