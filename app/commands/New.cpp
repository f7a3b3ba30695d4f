#include "app/Commands.h"
#include "app/Program.h"
#include "editor/library/Templates.h"

namespace tsumiki {

Result<> runNew(const QString& folder, const QString& templateName, Budget budget)
{
    return createFromTemplate(folder, templateName, budget).map([&] {
        printMessage(fill(Text::tr("Made the project %1."), folder));
    });
}

} // namespace tsumiki
