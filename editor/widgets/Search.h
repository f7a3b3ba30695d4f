#pragma once

#include <QString>

namespace tsumiki {

/// How well typed words find a name, from the best to the worst.
enum class Likeness { Same, Begins, HasPhrase, BeginsWords, HasWords, None };

/// Letter case and width make no difference, and nor do hiragana and katakana.
Likeness likenessOf(const QString& typed, const QString& name);

} // namespace tsumiki
