// Package icon embeds the window's icon, which packaging/icon/render.sh makes.
package icon

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"image/png"
)

//go:embed *.png
var files embed.FS

// Images decodes the icon in each of its sizes.
func Images() ([]image.Image, error) {
	var images []image.Image
	for _, size := range [...]int{16, 32, 48, 128} {
		data, err := files.ReadFile(fmt.Sprintf("rounded-%d.png", size))
		if err != nil {
			return nil, err
		}
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		images = append(images, picture)
	}
	return images, nil
}
