package app

import (
	"sync"

	"github.com/ebitengine/purego"
)

// trimC hands back what the graphics driver has freed, which glibc would keep.
func trimC() {
	if trim := mallocTrim(); trim != 0 {
		purego.SyscallN(trim, 0)
	}
}

var mallocTrim = sync.OnceValue(func() uintptr {
	address, _ := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim") // another C library may have none
	return address
})
