//go:build !linux

package app

func trimC() {}
