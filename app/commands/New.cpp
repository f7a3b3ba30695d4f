#include "app/Commands.h"
#include "app/Program.h"
#include "editor/library/Templates.h"

namespace tsumiki {

Result<> runNew(const QString& folder, const QString& templateName, Budget budget, const QStringList& languages)
{
    return createFromTemplate(folder, templateName, budget, languages).map([&] {
        printMessage(fill(Text::tr("Made the project %1."), folder));
    });
}

} // namespace tsumiki
