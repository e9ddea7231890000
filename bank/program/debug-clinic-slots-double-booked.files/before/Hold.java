/** 客人在某台设备上做一个项目。 */
record Hold(Device device, Span use) {
    void take() {
        device.occupy(use);
    }

    void release() {
        device.vacate(use);
    }
}
