/** A user's module, which names nothing but the SDK. */
module example {
  requires io.github.recognitron.sdk;
}
