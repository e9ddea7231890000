/** Reports the value of one test's call. Every name is written out, because the answer's classes hide imports. */
final class ZxReport {
    static boolean inCall;

    public static void main(java.lang.String[] arguments) {
        var out = java.lang.System.out;
        java.lang.String result;
        try {
            result = "\"value\":" + json(ZxTests.class.getDeclaredMethod("zxTest" + arguments[0]).invoke(null));
        } catch (java.lang.Throwable thrown) {
            var error = thrown instanceof java.lang.reflect.InvocationTargetException ? thrown.getCause() : thrown;
            var kinds = new java.util.ArrayList<java.lang.String>();
            for (java.lang.Class<?> at = error.getClass(); inCall && at != null; at = at.getSuperclass()) {
                kinds.add(at.getSimpleName());
            }
            result = "\"raised\":" + json(kinds) + ",\"message\":" + json(error.toString());
        }
        out.print("\n\036zx {\"test\":" + arguments[0] + "," + result + "}\n");
        out.flush();
        java.lang.Runtime.getRuntime().halt(0);
    }

    static java.lang.String json(java.lang.Object value) {
        if (value == null || value instanceof java.lang.Boolean) return "" + value;
        if (value instanceof java.util.Optional<?> maybe) return json(maybe.orElse(null));
        if (value instanceof java.lang.Enum<?> member) return json(member.name());
        if (value instanceof java.math.BigDecimal exact) return json(exact.toPlainString());
        var parts = new java.util.StringJoiner(",");
        if (value instanceof java.util.Map<?, ?> map) {
            map.forEach((key, item) -> parts.add(json("" + key) + ":" + json(item)));
            return "{" + parts + "}";
        }
        if (value.getClass().isRecord()) {
            for (var part : value.getClass().getRecordComponents()) parts.add(json(part.getName()) + ":" + read(part, value));
            return "{" + parts + "}";
        }
        if (value instanceof java.lang.Iterable<?> items) {
            items.forEach(item -> parts.add(json(item)));
            return "[" + parts + "]";
        }
        if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            for (int at = 0; at < length; at++) parts.add(json(java.lang.reflect.Array.get(value, at)));
            return "[" + parts + "]";
        }
        if (!value.getClass().getName().startsWith("java.")) return json("<" + value.getClass().getSimpleName() + ">");
        if (value instanceof java.lang.Number && !value.toString().matches("NaN|-?Infinity")) return "" + value;
        var text = new java.lang.StringBuilder("\"");
        for (char unit : value.toString().toCharArray()) {
            boolean isPlain = unit >= 32 && unit < 127 && unit != '"' && unit != '\\';
            text.append(isPlain ? "" + unit : java.lang.String.format("\\u%04x", (int) unit));
        }
        return text + "\"";
    }

    static java.lang.String read(java.lang.reflect.RecordComponent part, java.lang.Object owner) {
        try {
            var accessor = part.getAccessor();
            accessor.setAccessible(true);
            return json(accessor.invoke(owner));
        } catch (java.lang.ReflectiveOperationException error) {
            throw new java.lang.IllegalStateException(error);
        }
    }
}
