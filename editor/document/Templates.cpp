#include "Templates.h"

#include "ProjectFolder.h"

#include <QDir>

namespace tsumiki {

std::vector<Template> templates()
{
    return {
        {"blocks", Text::tr("Blocks"), Text::tr("A first-person block world. Break, build and reach the flag.")},
        {"village", Text::tr("Village"), Text::tr("Hills, coins and slimes on two maps, with no script at all.")},
        {"blank", Text::tr("Blank"), Text::tr("Nothing at all. Start from your own map.")},
    };
}

Result<> createFromTemplate(const QString& folder, const QString& name)
{
    return loadProject(":/templates/" + name).and_then([&](Project project) {
        project.settings["title"] = QDir(QDir(folder).absolutePath()).dirName();
        return createProject(folder, project);
    });
}

} // namespace tsumiki
