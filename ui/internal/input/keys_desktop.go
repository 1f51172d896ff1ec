//go:build !js && !ios && !ebitenginevmguest

package input

import (
	"reflect"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"
)

// Ebitengine exports no way to hear keys one by one, so this file alone reaches
// inside it, to stand in front of its window's two GLFW callbacks. If an upgrade
// moves them, the link fails or else e2e's test of a frozen window does.

type (
	keyCallback       func(window unsafe.Pointer, key, scancode, action, modifiers int)
	characterCallback func(window unsafe.Pointer, character rune)
)

//go:linkname userInterface github.com/hajimehoshi/ebiten/v2/internal/ui.Get
func userInterface() unsafe.Pointer

// runningBackend's result has a method only so that it is laid out as the real interface is.
//
//go:linkname runningBackend github.com/hajimehoshi/ebiten/v2/internal/ui.(*UserInterface).runningBackend
func runningBackend(userInterface unsafe.Pointer) interface{ IsFocused() bool }

//go:linkname setKeyCallback github.com/hajimehoshi/ebiten/v2/internal/glfw.(*Window).SetKeyCallback
func setKeyCallback(window unsafe.Pointer, callback keyCallback) (previous keyCallback, _ error)

//go:linkname setCharacterCallback github.com/hajimehoshi/ebiten/v2/internal/glfw.(*Window).SetCharCallback
func setCharacterCallback(window unsafe.Pointer, callback characterCallback) (previous characterCallback, _ error)

// GLFW's numbers.
const (
	glfwRelease, glfwRepeat                    = 0, 2
	glfwShift, glfwControl, glfwAlt, glfwSuper = 1, 2, 4, 8
)

var glfwKeys = map[int]Key{
	' ': Space, 'V': Paste, 256: Escape, 257: Enter, 258: Tab, 259: Backspace, 262: Right, 263: Left, 264: Below, 265: Above,
	266: PageUp, 267: PageDown, 268: Home, 269: End, 335: Enter,
}

func (k *keyboard) listen() (listening bool) {
	ebiten.RunOnMainThread(func() {
		window := reflect.ValueOf(runningBackend(userInterface())).Elem().FieldByName("window")
		if listening = window.IsValid() && window.Type().String() == "*glfw.Window"; listening {
			k.intercept(window.UnsafePointer())
		}
	})
	return listening
}

// intercept ignores errors, which come only before there is a window.
func (k *keyboard) intercept(window unsafe.Pointer) {
	var passKey keyCallback
	passKey, _ = setKeyCallback(window, func(window unsafe.Pointer, key, scancode, action, modifiers int) {
		passKey(window, key, scancode, action, modifiers)
		if action != glfwRelease {
			k.hearKey(stroke{
				key: glfwKeys[key], repeat: action == glfwRepeat,
				command: modifiers&(glfwControl|glfwSuper) != 0, alt: modifiers&glfwAlt != 0, shift: modifiers&glfwShift != 0,
			})
		}
	})
	var passCharacter characterCallback
	passCharacter, _ = setCharacterCallback(window, func(window unsafe.Pointer, character rune) {
		passCharacter(window, character)
		k.hearCharacter(character)
	})
}
