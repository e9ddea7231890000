import java.nio.charset.StandardCharsets;

record Event(String kind, String card, String serial, int day, int subsidy, int cash) {
    String line() {
        return kind + "|" + pack(card) + "|" + pack(serial) + "|" + day + "|" + subsidy + "|" + cash;
    }

    static Event parse(String line) {
        String[] parts = line.split("\\|");
        return new Event(parts[0], unpack(parts[1]), unpack(parts[2]),
                Integer.parseInt(parts[3]), Integer.parseInt(parts[4]), Integer.parseInt(parts[5]));
    }

    private static String pack(String text) {
        return java.util.HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String unpack(String text) {
        return new String(java.util.HexFormat.of().parseHex(text), StandardCharsets.UTF_8);
    }
}
