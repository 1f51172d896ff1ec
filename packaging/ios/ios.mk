# `make ios` builds for the simulator, and `make testflight` uploads a release.
# Both need a Mac. See docs/shipping.md.

.PHONY: ios testflight

ios:
	@packaging/ios/build.sh simulator

testflight:
	@packaging/ios/build.sh testflight
