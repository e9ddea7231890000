/** 一笔消费。period 是当时补贴的期数。 */
record Receipt(String serial, String card, int day, int subsidy, int cash, int period) {
    int total() {
        return subsidy + cash;
    }
}
