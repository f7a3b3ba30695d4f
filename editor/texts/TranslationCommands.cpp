#include "editor/texts/TranslationCommands.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/writing/Translating.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace tsumiki {

TranslationCommands::TranslationCommands(TextModel& texts, QWidget& panel)
    : QObject(&panel),
      m_texts(texts),
      m_panel(panel),
      m_export(makeAction(this, "export-texts", tr("Export for translation…"))),
      m_import(makeAction(this, "import-texts", tr("Import a translation…")))
{
    m_export->setIcon(icon("export"));
    m_import->setIcon(icon("import"));
    connect(m_export, &QAction::triggered, this, &TranslationCommands::exportFile);
    connect(m_import, &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(&m_panel, tr("Import a translation"),
                                                          QFileInfo(m_texts.document().folder()).path(),
                                                          tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
        if (!path.isEmpty())
            importFile(path);
    });
}

std::optional<QString> TranslationCommands::askLanguage()
{
    QStringList codes = QStringList{m_texts.secondLanguage()} + m_texts.languages().mid(1) + wellKnownLanguages();
    codes.removeDuplicates();
    codes.removeAll(QString());
    // Last, for proofreading.
    if (codes.removeOne(m_texts.own()))
        codes << m_texts.own();
    QStringList names;
    for (const QString& code : std::as_const(codes))
        names << fill("%1 (%2)", translatedNameOfLanguage(code), code);
    bool isChosen = false;
    const QString name = QInputDialog::getItem(&m_panel, tr("Export for translation"), tr("Into which language?"),
                                               names, 0, false, &isChosen);
    return isChosen ? std::optional(codes[names.indexOf(name)]) : std::nullopt;
}

void TranslationCommands::exportFile()
{
    const std::optional<QString> language = askLanguage();
    if (!language)
        return;
    const QString path
        = askSavePath(&m_panel, tr("Export for translation"), fill("%1-%2.csv", m_texts.document().folder(), *language),
                      tr("CSV (*.csv)"), "csv");
    if (path.isEmpty())
        return;
    const auto bytes
        = inBackground(&m_panel, tr("Listing the texts…"), [project = m_texts.document().project(), language] {
              return writeTranslationFile(translationFileOf(project, *language));
          });
    if (bytes && succeeded(writeFile(path, *bytes), &m_panel, tr("The texts were not exported.")))
        Q_EMIT announced(fill(tr("Wrote %1. Fill in its last column, and import it."), path));
}

void TranslationCommands::importFile(const QString& path)
{
    Document& document = m_texts.document();
    const Project before = document.project();
    const auto read = inBackground(&m_panel, tr("Reading the translation…"), [before, path] {
        return loadTranslationFile(path)
            .and_then([&](const TranslationFile& file) { return importTexts(before, file).map_error(inFile(path)); })
            .map([&](ImportedTexts texts) {
                Project after = before;
                texts.applyTo(after);
                return std::pair(std::move(texts), std::move(after));
            });
    });
    if (!read || !succeeded(*read, &m_panel, tr("Nothing was changed.")))
        return;
    // Another program may have saved the project meanwhile.
    if (document.project() != before)
        return importFile(path);
    const ImportedTexts& texts = (*read)->first;
    document.editProject([&](Project& project) { project = (*read)->second; }, tr("Import a translation"));
    Q_EMIT imported(texts.language);
    Q_EMIT announced(texts.summary());
    if (!texts.notes.isEmpty())
        showNotes(texts.summary(), texts.notes);
}

void TranslationCommands::showNotes(const QString& summary, const QStringList& notes)
{
    QDialog dialog(&m_panel);
    dialog.setObjectName("translationNotes");
    dialog.setWindowTitle(tr("Import a translation"));
    dialog.resize(720, 360);
    auto* list = new QPlainTextEdit(notes.join('\n'));
    list->setReadOnly(true);
    list->setAccessibleName(tr("Rows to look at"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(fill(tr("%1 These rows need a look:"), summary)));
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace tsumiki
