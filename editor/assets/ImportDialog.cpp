#include "editor/assets/ImportDialog.h"

#include "common/SizeLimits.h"
#include "editor/assets/ModelChoices.h"
#include "editor/assets/Showcase.h"
#include "editor/assets/Thumbnails.h"
#include "editor/widgets/BudgetButton.h"
#include "editor/widgets/FormLayout.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Notice.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace tsumiki {
namespace {

QString listing(const QString& first, const QStringList& rest)
{
    return (QStringList{first} + rest).join("\n• ");
}

/// The first sentence of each problem. The rest is the advice to fit, which this dialog is already following.
QStringList faultsOf(const Inspection& inspection)
{
    static const QRegularExpression afterFirstSentence(R"((?<=\.) .*|(?<=。).*)");
    QStringList faults;
    for (const Problem& problem : inspection.problems) {
        const QString fault = QString(problem.message).remove(afterFirstSentence);
        faults << fault.left(1).toUpper() + fault.mid(1);
    }
    return faults;
}

} // namespace

ImportDialog::ImportDialog(std::vector<ImportedFile> importedFiles, QStringList taken, Thumbnails& thumbnails,
                           QWidget* parent)
    : QDialog(parent),
      m_importedFiles(std::move(importedFiles)),
      m_taken(std::move(taken)),
      m_thumbnails(thumbnails),
      m_files(new QListWidget),
      m_choices(new ModelChoices(thumbnails)),
      m_isMusic(new QCheckBox(tr("It is &music: stream it, at its full quality"))),
      m_name(new QLineEdit),
      m_nameNote(plainLabel())
{
    setWindowTitle(tr("Import"));
    resize(900, 620);
    m_files->setAccessibleName(tr("Files"));
    m_files->setUniformItemSizes(true);
    m_files->setFixedWidth(200);
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ImportedFile& imported : m_importedFiles)
        m_files->addItem(QFileInfo(imported.source).fileName());
    m_isMusic->setObjectName("isMusic");
    m_name->setObjectName("name");

    auto* sides = new QHBoxLayout;
    m_before = addSide(*sides, tr("Before"));
    m_after = addSide(*sides, tr("After"));
    m_before.text->setObjectName("before");
    m_after.text->setObjectName("after");
    auto* form = new FormLayout;
    form->addRow(m_choices);
    form->addRow(m_isMusic);
    form->addRow(tr("&Name"), m_name);
    form->addRow(m_nameNote);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_files, 0, 0, 2, 1);
    layout->addLayout(sides, 0, 1);
    layout->addLayout(form, 1, 1);
    m_largeOffer = createLargeOffer();
    layout->addWidget(m_largeOffer, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setRowStretch(0, 1);
    m_import->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_files, &QListWidget::currentRowChanged, this, &ImportDialog::showImported);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_importedFiles[m_files->currentRow()].name = name;
        checkNames();
    });
    connect(m_choices, &ModelChoices::changed, this, [this] { showImported(m_files->currentRow()); });
    connect(m_isMusic, &QCheckBox::clicked, this,
            [this](bool isOn) { Q_EMIT musicChosen(QString(m_importedFiles[m_files->currentRow()].source), isOn); });
    showVerdicts();
    m_files->setCurrentRow(0);
}

void ImportDialog::takeSounds(const std::vector<ImportedFile>& planned)
{
    for (ImportedFile& imported : m_importedFiles) {
        const auto anew = std::ranges::find(planned, imported.source, &ImportedFile::source);
        if (imported.sound.rate == 0 || anew == planned.end())
            continue;
        // A name that has been typed stays, where it still suits the file.
        const QString typed = imported.name;
        imported = *anew;
        if (checkAssetName(typed, imported.bytes))
            imported.name = typed;
    }
    showVerdicts();
    showImported(m_files->currentRow());
}

QWidget* ImportDialog::createLargeOffer()
{
    auto* offer = new QWidget;
    auto* layout = new QHBoxLayout(offer);
    QPushButton* button = makeLargeButton();
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(tr("A small game has no room for all of this as it is. A large one has far more.")),
                      1);
    layout->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this] { done(kMakeLarge); });
    return offer;
}

void ImportDialog::showVerdicts()
{
    m_largeOffer->setVisible(std::ranges::any_of(m_importedFiles, &ImportedFile::meetsTotal));
    for (int row = 0; row < m_files->count(); ++row) {
        const ImportedFile& file = m_importedFiles[row];
        m_files->item(row)->setIcon(!file.isAdmitted()        ? iconOf(Severity::Error)
                                        : file.advice.empty() ? icon("check")
                                                              : iconOf(Severity::Warning));
    }
    const auto admitted
        = std::count_if(m_importedFiles.begin(), m_importedFiles.end(), std::mem_fn(&ImportedFile::isAdmitted));
    m_import->setText(fill(tr("Import %1 of %2"), admitted, m_importedFiles.size()));
}

ImportDialog::Side ImportDialog::addSide(QBoxLayout& row, const QString& title)
{
    const Side side{new QLabel, plainLabel()};
    side.picture->setAlignment(Qt::AlignCenter);
    side.picture->setFixedHeight(Thumbnails::kSize.height());
    side.text->setAlignment(Qt::AlignTop);
    auto* box = new QGroupBox(title);
    auto* layout = new QVBoxLayout(box);
    layout->addWidget(side.picture);
    layout->addWidget(scrolling(side.text), 1);
    row.addWidget(box, 1);
    return side;
}

void ImportDialog::showImported(int index)
{
    ImportedFile& imported = m_importedFiles.at(index);
    m_choices->showImported(imported);
    m_isMusic->setVisible(imported.sound.rate > 0);
    m_isMusic->setChecked(imported.isMusic);
    QStringList changes = imported.changes;
    for (const Problem& warning : imported.advice)
        changes << withSign(Severity::Warning, warning.message);
    QStringList reasons;
    for (const Problem& problem : imported.after.problems)
        reasons << problem.message;
    m_before.text->setText(listing(summaryOf(imported.before), faultsOf(imported.before)));
    m_after.text->setText(
        imported.isAdmitted()
            ? listing(summaryOf(imported.after), changes.isEmpty() ? QStringList{tr("It fits as it is.")} : changes)
            : listing(tr("It cannot be imported:"), reasons));
    const bool isShowable = !imported.before.breaks("corrupt")
        && (imported.before.type == AssetType::Model) == (typeByEnding(imported.source) == AssetType::Model);
    const AssetType sourceType
        = imported.before.type == AssetType::Unknown ? typeByEnding(imported.source) : imported.before.type;
    showPicture(m_before, sourceType,
                isShowable ? readFile(imported.source, limits::kAssetBytes).value_or(QByteArray()) : QByteArray());
    showPicture(m_after, imported.after.type, imported.bytes);
    m_name->setText(imported.name);
    m_name->setEnabled(imported.isAdmitted());
    checkNames();
}

void ImportDialog::showPicture(const Side& side, AssetType type, const QByteArray& bytes)
{
    side.picture->setText(bytes.isEmpty() ? tr("No picture") : "…");
    if (bytes.isEmpty())
        return;
    m_thumbnails.request(type, bytes, this, [this, side, row = m_files->currentRow()](const QImage& picture) {
        if (row == m_files->currentRow() && picture.isNull())
            side.picture->setText(tr("No picture"));
        else if (row == m_files->currentRow())
            side.picture->setPixmap(QPixmap::fromImage(picture));
    });
}

void ImportDialog::checkNames()
{
    QStringList problems;
    FileSet names;
    for (const ImportedFile& imported : m_importedFiles) {
        if (!imported.isAdmitted())
            continue;
        if (const Result<> legal = checkAssetName(imported.name, imported.bytes); !legal)
            problems << legal.error();
        else if (names.emplace(imported.name, imported.bytes).first->second != imported.bytes)
            problems << fill(tr("Two files would be called %1."), imported.name);
    }
    const bool replaces = m_name->isEnabled() && m_taken.contains(m_name->text());
    m_nameNote->setText(problems.value(0, replaces ? tr("It replaces the asset of this name.") : " "));
    m_import->setEnabled(problems.isEmpty() && !names.empty());
}

} // namespace tsumiki
