#include "editor/assets/ImportDialog.h"

#include "common/SizeLimits.h"
#include "editor/assets/ModelChoices.h"
#include "editor/assets/Showcase.h"
#include "editor/assets/Thumbnails.h"
#include "editor/widgets/FormLayout.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"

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

ImportDialog::ImportDialog(std::vector<Arrival> arrivals, QStringList taken, Thumbnails& thumbnails, QWidget* parent)
    : QDialog(parent),
      m_arrivals(std::move(arrivals)),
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
    m_files->setFixedWidth(200);
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Arrival& arrival : m_arrivals)
        m_files->addItem(QFileInfo(arrival.source).fileName());
    m_isMusic->setObjectName("isMusic");
    m_name->setObjectName("name");

    auto* sides = new QHBoxLayout;
    m_before = addSide(*sides, tr("Before"));
    m_after = addSide(*sides, tr("After"));
    m_before.text->setObjectName("before");
    m_after.text->setObjectName("after");
    auto* form = new Form;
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
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    m_import->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_files, &QListWidget::currentRowChanged, this, &ImportDialog::showArrival);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_arrivals[m_files->currentRow()].name = name;
        checkNames();
    });
    connect(m_choices, &ModelChoices::changed, this, [this] { showArrival(m_files->currentRow()); });
    connect(m_isMusic, &QCheckBox::clicked, this,
            [this](bool isOn) { Q_EMIT musicChosen(QString(m_arrivals[m_files->currentRow()].source), isOn); });
    showVerdicts();
    m_files->setCurrentRow(0);
}

void ImportDialog::takeSounds(const std::vector<Arrival>& planned)
{
    for (Arrival& arrival : m_arrivals) {
        const auto anew = std::ranges::find(planned, arrival.source, &Arrival::source);
        if (arrival.sound.rate == 0 || anew == planned.end())
            continue;
        // A name that has been typed stays, where it still suits the file.
        const QString typed = arrival.name;
        arrival = *anew;
        if (checkAssetName(typed, arrival.bytes))
            arrival.name = typed;
    }
    showVerdicts();
    showArrival(m_files->currentRow());
}

void ImportDialog::showVerdicts()
{
    for (int row = 0; row < m_files->count(); ++row)
        m_files->item(row)->setIcon(
            icon(m_arrivals[row].isAdmitted() && m_arrivals[row].advice.empty() ? "check" : "problem"));
    const auto admitted = std::count_if(m_arrivals.begin(), m_arrivals.end(), std::mem_fn(&Arrival::isAdmitted));
    m_import->setText(fill(tr("Import %1 of %2"), admitted, m_arrivals.size()));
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

void ImportDialog::showArrival(int index)
{
    Arrival& arrival = m_arrivals.at(index);
    m_choices->showArrival(arrival);
    m_isMusic->setVisible(arrival.sound.rate > 0);
    m_isMusic->setChecked(arrival.isMusic);
    QStringList changes = arrival.changes;
    for (const Problem& warning : arrival.advice)
        changes << "⚠ " + warning.message;
    QStringList reasons;
    for (const Problem& problem : arrival.after.problems)
        reasons << problem.message;
    m_before.text->setText(listing(summaryOf(arrival.before), faultsOf(arrival.before)));
    m_after.text->setText(
        arrival.isAdmitted()
            ? listing(summaryOf(arrival.after), changes.isEmpty() ? QStringList{tr("It fits as it is.")} : changes)
            : listing(tr("It cannot be imported:"), reasons));
    const bool isShowable = !arrival.before.breaks("corrupt")
        && (arrival.before.type == AssetType::Model) == (typeByEnding(arrival.source) == AssetType::Model);
    const AssetType sourceType
        = arrival.before.type == AssetType::Unknown ? typeByEnding(arrival.source) : arrival.before.type;
    showPicture(m_before, sourceType,
                isShowable ? readFile(arrival.source, limits::kAssetBytes).value_or(QByteArray()) : QByteArray());
    showPicture(m_after, arrival.after.type, arrival.bytes);
    m_name->setText(arrival.name);
    m_name->setEnabled(arrival.isAdmitted());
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
    for (const Arrival& arrival : m_arrivals) {
        if (!arrival.isAdmitted())
            continue;
        if (const Result<> legal = checkAssetName(arrival.name, arrival.bytes); !legal)
            problems << legal.error();
        else if (names.emplace(arrival.name, arrival.bytes).first->second != arrival.bytes)
            problems << fill(tr("Two files would be called %1."), arrival.name);
    }
    const bool replaces = m_name->isEnabled() && m_taken.contains(m_name->text());
    m_nameNote->setText(problems.value(0, replaces ? tr("It replaces the asset of this name.") : " "));
    m_import->setEnabled(problems.isEmpty() && !names.empty());
}

} // namespace tsumiki
