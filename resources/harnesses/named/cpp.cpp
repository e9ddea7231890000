// Reports the value of one test's call.
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace zx {

template <class T> std::string json(const T &value) {
    std::string parts;
    auto add = [&](const std::string &part) { parts += (parts.empty() ? "" : ",") + part; };
    char digits[40];
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        return zx::json(std::string(1, value));
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_enum_v<T>) {
        return std::to_string(static_cast<long long>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        if (!__builtin_isfinite(value)) return value != value ? "\"NaN\"" : value > 0 ? "\"Infinity\"" : "\"-Infinity\"";
        std::snprintf(digits, sizeof digits, "%.17g", static_cast<double>(value));
        return digits;
    } else if constexpr (std::is_convertible_v<T, std::string_view> && !std::is_class_v<T>) {
        return zx::json(std::string(value));
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
        for (unsigned char unit : value) {
            std::snprintf(digits, sizeof digits, unit < 32 || unit == '"' || unit == '\\' ? "\\u%04x" : "%c", unit);
            parts += digits;
        }
        return '"' + parts + '"';
    } else if constexpr (requires { value.has_value(); }) {
        return value.has_value() ? zx::json(*value) : "null";
    } else if constexpr (requires { typename T::mapped_type; }) {
        for (const auto &[key, item] : value) {
            std::string name = zx::json(key);
            add((name[0] == '"' ? name : zx::json(name)) + ":" + zx::json(item));
        }
        return "{" + parts + "}";
    } else if constexpr (requires { std::begin(value); }) {
        for (const auto &item : value) add(zx::json(item));
        return "[" + parts + "]";
    } else {
        std::apply([&](const auto &...items) { (add(zx::json(items)), ...); }, value);
        return "[" + parts + "]";
    }
}

template <class Call> void report(int number, Call call) {
    std::string result;
    try {
        result = "\"value\":" + call();
    } catch (const std::exception &error) {
        std::vector<std::string> kinds;
#define ZX_KIND(kind) if (dynamic_cast<const std::kind *>(&error)) kinds.push_back(#kind);
        ZX_KIND(invalid_argument) ZX_KIND(out_of_range) ZX_KIND(domain_error) ZX_KIND(length_error)
        ZX_KIND(overflow_error) ZX_KIND(underflow_error) ZX_KIND(range_error) ZX_KIND(logic_error)
        ZX_KIND(runtime_error) ZX_KIND(exception)
        result = "\"raised\":" + zx::json(kinds) + ",\"message\":" + zx::json(kinds[0] + ": " + error.what());
    }
    std::printf("\n\036zx {\"test\":%d,%s}\n", number, result.c_str());
    std::fflush(stdout);
}

}  // namespace zx
