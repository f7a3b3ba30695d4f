#include "editor/looks/ThemePanel.h"

#include "desktop/render/StillWindow.h"
#include "editor/looks/ThemeSamples.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/SettingsForm.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QTabBar>

namespace tsumiki {
namespace {

enum PreviewTab { kTitleTab, kMenuTab, kMessageTab };

const std::vector<Field::Word>& themeBases()
{
    return describedFields<GameTheme>().front().words;
}

/// Always as its keys, although the file may have only its name.
SettingsForm::Subject themeIn(Document& document)
{
    const auto write = [&document](const Json& keys, int gesture) {
        return checkOf(describedFields<GameTheme>())(keys, "meta.theme").map([&] {
            document.editSettings([&](Settings& settings) { settings.meta.theme = fromJson<GameTheme>(keys); },
                                  ThemePanel::tr("Change the theme"), gesture);
        });
    };
    return {[&document] { return toJson(document.project().settings.meta.theme); }, write};
}

} // namespace

ThemePanel::ThemePanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_themes(new QListWidget),
      m_screens(new QTabBar),
      m_preview(new LivePreview),
      m_inspector(createInspector())
{
    m_themes->setObjectName("themes");
    m_themes->setAccessibleName(tr("Themes"));
    m_themes->setIconSize(kThemeSampleSize);
    m_themes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_themes->setFixedWidth(kThemeSampleSize.width() + 28);
    offerOnRightClick(m_themes, {makeRowAction(m_themes, "plain-theme", tr("Use its own colours and frame"), [this] {
                          chooseTheme(m_themes->currentRow());
                      })});
    m_screens->setObjectName("themeScreens");
    m_screens->setExpanding(false);
    for (const QString& name : {tr("Title screen"), tr("Menu"), tr("Message")})
        m_screens->addTab(name);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_themes);
    layout->addWidget(column({m_screens, m_preview}, m_preview), 1);

    connect(m_themes, &QListWidget::currentRowChanged, this, &ThemePanel::chooseTheme);
    connect(m_screens, &QTabBar::currentChanged, this, &ThemePanel::refresh);
    connect(&document, &Document::opened, this, &ThemePanel::refresh);
    connect(&document, &Document::filesChanged, this, &ThemePanel::refresh);
}

QWidget* ThemePanel::createInspector()
{
    auto* keys = new SettingsForm(m_document, themeIn(m_document));
    keys->addHeading(tr("Theme"));
    keys->addSection(describedFields<GameTheme>(), Section::Theme);
    keys->setRoot(Json::json_pointer());

    auto* rest = new SettingsForm(m_document);
    for (const Field& field : describedFields<Meta>()) {
        if (!field.members)
            rest->addRowsOf(field, Section::Theme);
    }
    rest->addRow(hintLabel(tr("Drop an image or a font on the window to pick it here.")));
    rest->addHeading(tr("A plain message box"));
    rest->addSection(describedFields<Meta>(), Section::Box);
    rest->setRoot(Json::json_pointer("/meta"));
    return scrolling(column({keys, rest}, rest));
}

void ThemePanel::listThemes()
{
    for (const Field::Word& base : themeBases()) {
        const QPixmap sample
            = themeSample(static_cast<GameTheme::Base>(base.value), Text::tr(base.label), devicePixelRatio());
        QIcon icon(sample);
        icon.addPixmap(sample, QIcon::Selected);
        auto* item = new QListWidgetItem(icon, {}, m_themes);
        item->setData(Qt::AccessibleTextRole, Text::tr(base.label));
    }
}

void ThemePanel::chooseTheme(int row)
{
    if (row < 0)
        return;
    const auto base = static_cast<GameTheme::Base>(themeBases().at(row).value);
    // A skin or a colour from before would hide it.
    const auto choose
        = [base](Settings& settings) { settings.meta.theme = {.base = base, .source = settings.meta.theme.source}; };
    m_document.editSettings(choose, tr("Change the theme"));
}

void ThemePanel::refresh()
{
    if (!isVisible())
        return;
    const Project& project = m_document.project();
    {
        const QSignalBlocker blocker(m_themes);
        if (m_themes->count() == 0)
            listThemes();
        const auto chosen
            = std::ranges::find(themeBases(), static_cast<int>(project.settings.meta.theme.base), &Field::Word::value);
        m_themes->setCurrentRow(static_cast<int>(chosen - themeBases().begin()));
    }
    using enum player::ScreenKind;
    const int tab = m_screens->currentIndex();
    const player::ScreenKind menu = project.settings.items.empty() ? Pause : GameMenu;
    m_preview->showScreen(
        project, tab == kMessageTab ? sampleQuestion(project.settings.meta) : sampleBelongings(project.settings),
        {.kind = tab == kTitleTab ? Start
             : tab == kMenuTab    ? menu
                                  : None,
         .surroundings = {.commands = {player::Command::Quit}, .hasStartScreen = true}});
}

} // namespace tsumiki
