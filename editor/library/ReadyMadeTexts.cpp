#include "editor/library/ReadyMadeTexts.h"

#include "project/texts/GameLanguages.h"

namespace tsumiki {

Wording wordingFor(const QStringList& languages, const Wording& readyMade)
{
    if (readyMade.isPlain())
        return readyMade;
    Wording wording;
    for (const QString& language : languages)
        wording.set(language, readyMade.only(language.section('-', 0, 0), {}), languages.front());
    return wording.isEmpty() ? readyMade.shown() : wording;
}

Wording wordingFor(const Project& project, const Wording& readyMade)
{
    return wordingFor(languagesOf(project), readyMade);
}

} // namespace tsumiki
