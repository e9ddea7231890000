/* Reports the value of one test's call. LIST(array, length) makes a value of an array. */
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An answer that asks for an older POSIX hides this from stdio.h. */
FILE *open_memstream(char **, size_t *);

typedef struct { char *text; size_t size; } zx_json;

#define ZX_WRITING(...) \
    ({ zx_json zx_made; FILE *zx_out = open_memstream(&zx_made.text, &zx_made.size); \
       __VA_ARGS__; fclose(zx_out); zx_made; })

static zx_json zx_same(zx_json value) { return value; }
static zx_json zx_bool(bool value) { return ZX_WRITING(fputs(value ? "true" : "false", zx_out)); }
static zx_json zx_signed(long long value) { return ZX_WRITING(fprintf(zx_out, "%lld", value)); }
static zx_json zx_unsigned(unsigned long long value) { return ZX_WRITING(fprintf(zx_out, "%llu", value)); }

static zx_json zx_text(const char *text) {
    if (!text) return ZX_WRITING(fputs("null", zx_out));
    return ZX_WRITING(
        fputc('"', zx_out);
        for (const unsigned char *at = (const unsigned char *)text; *at; at++)
            fprintf(zx_out, *at < 32 || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
        fputc('"', zx_out));
}

static zx_json zx_real(double value) {
    if (__builtin_isfinite(value)) return ZX_WRITING(fprintf(zx_out, "%.17g", value));
    return zx_text(value != value ? "NaN" : value > 0 ? "Infinity" : "-Infinity");
}

#define ZX_JSON(value) _Generic((value), \
    zx_json: zx_same, bool: zx_bool, char *: zx_text, const char *: zx_text, float: zx_real, double: zx_real, \
    char: zx_signed, signed char: zx_signed, short: zx_signed, int: zx_signed, long: zx_signed, \
    long long: zx_signed, unsigned char: zx_unsigned, unsigned short: zx_unsigned, unsigned: zx_unsigned, \
    unsigned long: zx_unsigned, unsigned long long: zx_unsigned)(value)

#define LIST(items, length) ({ \
    size_t zx_length = (length); __auto_type zx_items = (items); \
    ZX_WRITING(fputc('[', zx_out); \
        for (size_t zx_at = 0; zx_at < zx_length; zx_at++) \
            fprintf(zx_out, "%s%s", zx_at ? "," : "", ZX_JSON(zx_items[zx_at]).text); \
        fputc(']', zx_out)); })

#define ZX_REPORT(number, ...) printf("\n\036zx {\"test\":%d,\"value\":%s}\n", number, ZX_JSON((__VA_ARGS__)).text)
