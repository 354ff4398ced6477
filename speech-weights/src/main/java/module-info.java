/** The trained speech net that words and their spotter hear through. It holds no code. */
module io.github.recognitron.speech {}
