// Runs the test whose number is its argument, and reports its value.
package main

import (
	zxjson "encoding/json"
	zxfmt "fmt"
	zxmath "math"
	zxos "os"
	zxreflect "reflect"
	zxstrconv "strconv"
)

func zxValues(values ...any) []any { return values }

func zxPlain(value zxreflect.Value) any {
	switch value.Kind() {
	case zxreflect.Invalid:
		return nil
	case zxreflect.Pointer, zxreflect.Interface:
		return zxPlain(value.Elem())
	case zxreflect.Bool:
		return value.Bool()
	case zxreflect.String:
		return value.String()
	case zxreflect.Slice, zxreflect.Array:
		items := []any{}
		for at := 0; at < value.Len(); at++ {
			items = append(items, zxPlain(value.Index(at)))
		}
		return items
	case zxreflect.Map:
		items := map[string]any{}
		for each := value.MapRange(); each.Next(); {
			items[zxfmt.Sprint(zxPlain(each.Key()))] = zxPlain(each.Value())
		}
		return items
	case zxreflect.Struct:
		items := map[string]any{}
		for at := 0; at < value.NumField(); at++ {
			items[value.Type().Field(at).Name] = zxPlain(value.Field(at))
		}
		return items
	}
	switch {
	case value.CanInt():
		return value.Int()
	case value.CanUint():
		return value.Uint()
	case !value.CanFloat():
		return "<" + value.Type().String() + ">"
	case zxmath.IsNaN(value.Float()):
		return "NaN"
	case zxmath.IsInf(value.Float(), 1):
		return "Infinity"
	case zxmath.IsInf(value.Float(), -1):
		return "-Infinity"
	}
	return value.Float()
}

func main() {
	number, _ := zxstrconv.Atoi(zxos.Args[1])
	result := map[string]any{"test": number}
	call := zxTests[number]()
	defer func() {
		if why := recover(); why != nil {
			result["raised"], result["message"] = []string{"panic"}, zxfmt.Sprint("panic: ", why)
		}
		line, _ := zxjson.Marshal(result)
		zxfmt.Printf("\n\x1ezx %s\n", line)
	}()
	values := call()
	if err, failed := values[len(values)-1].(error); failed {
		result["raised"], result["message"] = []string{"error"}, "error: "+err.Error()
	} else if len(values) == 1 {
		result["value"] = zxPlain(zxreflect.ValueOf(values[0]))
	} else {
		result["value"] = zxPlain(zxreflect.ValueOf(values))
	}
}
