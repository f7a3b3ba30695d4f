#pragma once

namespace tsumiki {

enum class Theme { Dark, Light };

/// The one chosen last, or the dark one.
Theme chosenTheme();
/// Applies it to the whole application, and remembers it.
void useTheme(Theme theme);

} // namespace tsumiki
