#include "editor/library/Templates.h"

#include "editor/library/ReadyMadeTexts.h"
#include "graphics/scenery/Patterns.h"
#include "project/model/Identity.h"
#include "project/storage/ProjectFolder.h"
#include "project/storage/Trust.h"
#include "project/texts/GameLanguages.h"

#include <QDir>
#include <QResource>

namespace tsumiki {

std::vector<Template> templates()
{
    return {
        {"adventure", Text::tr("Adventure"), Text::tr("People, a shop, a cave and a boss, all made with events.")},
        {"blocks", Text::tr("Blocks"), Text::tr("A first-person block world. Break, build and reach the flag.")},
        {"village", Text::tr("Village"), Text::tr("Hills, coins and slimes on two maps, with no script at all.")},
        {"dodge", Text::tr("Dodge"), Text::tr("2D. Keep clear of the urchins for as long as you can.")},
        {"dodge3d", Text::tr("Dodge 3D"), Text::tr("Urchins bounce around a room. Last one minute.")},
        {"shooter", Text::tr("Shooter"), Text::tr("2D. Waves of enemies, and a boss with a thousand bullets.")},
        {"cube", Text::tr("Cube"), Text::tr("A twisty puzzle that you turn with the mouse.")},
        {"dice", Text::tr("Dice duel"), Text::tr("Tumbling dice against the CPU or a friend, with looks.")},
        {"blank", Text::tr("Blank"), Text::tr("Nothing at all. Start from your own map.")},
    };
}

Result<> createFromTemplate(const QString& folder, const QString& name, Budget budget, const QStringList& languages)
{
    return loadProject(":/templates/" + name).and_then([&](Project project) {
        QStringList listed = languages.isEmpty() ? QStringList{studioLanguage()} : languages;
        listed.removeDuplicates();
        project.settings.meta.languages = listed;
        changeTexts(project, [&](const Wording& text) { return wordingFor(listed, text); });
        project.settings.title = QDir(QDir(folder).absolutePath()).dirName();
        project.settings.id = newGameId();
        project.settings.budget = budget;
        // A template's paint counts on their order. One that has its own begins with these, and gets their names.
        std::vector<Material>& materials = project.settings.materials;
        const std::vector<Material> standard = standardMaterials();
        if (materials.empty() && (!project.maps.empty() || !project.files.contains(kRulesFile)))
            materials = standard;
        for (std::size_t index = 0; index < std::min(materials.size(), standard.size()); ++index)
            materials[index].name = standard[index].name;
        return createProject(folder, project, filesBesideGame()).map([](const ProjectFolder& made) {
            setTrusted(made.project());
        });
    });
}

FileSet filesBesideGame()
{
    return {{"jsconfig.json", starterScript("jsconfig.json")},
            {"tsumiki.d.ts", starterScript("tsumiki.d.ts")},
            {kOpeningFile, {}}};
}

QByteArray starterScript(const QString& path)
{
    return QResource(":/starters/" + path).uncompressedData();
}

} // namespace tsumiki
