//go:build js

package main

import "syscall/js"

// await blocks this goroutine until a promise is settled. While all are blocked, the worker hears its messages.
func await(promise js.Value) (js.Value, error) {
	var result js.Value
	settled := make(chan error, 1)
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		settled <- nil
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- js.Error{Value: args[0]}
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	err := <-settled
	return result, err
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func newArray() js.Value { return js.Global().Get("Array").New() }
