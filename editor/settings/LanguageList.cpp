#include "editor/settings/LanguageList.h"

#include "editor/library/ReadyMadeTexts.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/CommandPalette.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"
#include "project/texts/GameLanguages.h"

#include <QListWidget>

namespace tsumiki {
namespace {

QString bothNamesOf(const QString& code)
{
    const QString translated = translatedNameOfLanguage(code);
    return translated == nameOfLanguage(code) ? translated : fill("%1 – %2", translated, nameOfLanguage(code));
}

Result<> checkNewLanguage(const QStringList& listed, const QString& code)
{
    if (listed.contains(code, Qt::CaseInsensitive))
        return failure(LanguageList::tr("The game has that language already."));
    return isLanguageCode(code) ? Result<>()
                                : failure(LanguageList::tr("Type a language's code, such as fr or es-MX."));
}

} // namespace

LanguageList::LanguageList(Document& document)
    : m_document(document),
      m_list(new QListWidget),
      m_makeOwn(makeAction(this, "up", tr("Make it your own language"))),
      m_remove(makeAction(this, "remove", tr("Remove the language, and keep its texts")))
{
    QAction* add = makeAction(this, "add", tr("Add a language…"));
    QAction* rename = makeAction(this, "rename", tr("Its texts are in another language…"));
    const QList<QAction*> actions{add, rename, m_makeOwn, m_remove};
    setObjectName("languages");
    m_list->setAccessibleName(tr("Languages"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    offerOnRightClick(m_list, actions);
    fillWith(this, column({headingRow(tr("Languages"), actions), m_list}, nullptr));

    connect(add, &QAction::triggered, this, [this] {
        if (const QString code = askLanguage(tr("Add a language")); !code.isEmpty())
            edit(code, tr("Add a language"), [code](Project& project) { addLanguage(project, code); });
    });
    connect(rename, &QAction::triggered, this, [this] {
        const QString before = current();
        const QString code
            = askLanguage(fill(tr("The texts under %1 are really in…"), translatedNameOfLanguage(before)));
        if (!code.isEmpty())
            edit(code, tr("Change a language"),
                 [before, code](Project& project) { renameLanguage(project, before, code); });
    });
    connect(m_makeOwn, &QAction::triggered, this, [this] {
        const QString code = current();
        edit(code, tr("Change your own language"), [code](Project& project) { makeOwnLanguage(project, code); });
    });
    connect(m_remove, &QAction::triggered, this, [this] {
        const QString code = current();
        edit({}, tr("Remove a language"), [code](Project& project) { unlistLanguage(project, code); });
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &LanguageList::updateActions);
    connect(&document, &Document::opened, this, &LanguageList::list);
    connect(&document, &Document::filesChanged, this, &LanguageList::list);
    list();
}

QString LanguageList::current() const
{
    return m_languages.value(m_list->currentRow(), m_languages.front());
}

QString LanguageList::askLanguage(const QString& title)
{
    QObject owner;
    std::vector<CommandPalette::Entry> entries;
    for (const QString& code : wellKnownLanguages()) {
        if (m_languages.contains(code))
            continue;
        // Its own name finds it too, but is not shown, since few systems have a font for every script.
        entries.push_back({.action = new QAction(translatedNameOfLanguage(code), &owner),
                           .place = code,
                           .english = nameOfLanguage(code)});
        entries.back().action->setObjectName(code);
    }
    entries.push_back({new QAction(tr("Another language, by its code…"), &owner), {}});
    const QAction* chosen = CommandPalette(title, std::move(entries), this).ask();
    if (!chosen || !chosen->objectName().isEmpty())
        return chosen ? chosen->objectName() : QString();
    return askName(this, title, {}, std::bind_front(checkNewLanguage, m_languages));
}

void LanguageList::edit(const QString& code, const QString& undoText, const std::function<void(Project&)>& change)
{
    const Project before = m_document.project();
    const auto work = [project = before, languages = m_languages, change]() mutable {
        // A game that lists none is taken to have those that are shown.
        project.settings.meta.languages = languages;
        change(project);
        return project;
    };
    // Another program may save the project meanwhile.
    if (const std::optional<Project> after = inBackground(this, undoText, work);
        after && m_document.project() == before)
        m_document.editProject([&](Project& project) { project = *after; }, undoText);
    m_list->setCurrentRow(std::max(static_cast<int>(m_languages.indexOf(code)), 0));
}

void LanguageList::list()
{
    const QStringList languages = m_document.languages();
    if (std::exchange(m_languages, languages) == languages)
        return;
    m_list->clear();
    for (const QString& code : languages) {
        const QString text = fill("%1 (%2)", bothNamesOf(code), code);
        m_list->addItem(m_list->count() == 0 ? fill(tr("%1: your own"), text) : text);
    }
    constexpr int mostShown = 6;
    int height = 2 * m_list->frameWidth() + 2;
    for (int row = 0; row < std::min(m_list->count(), mostShown); ++row)
        height += m_list->sizeHintForRow(row);
    m_list->setFixedHeight(height);
    m_list->setCurrentRow(0);
    updateActions();
}

void LanguageList::updateActions()
{
    for (QAction* action : {m_makeOwn, m_remove})
        action->setEnabled(m_list->currentRow() > 0);
}

} // namespace tsumiki
