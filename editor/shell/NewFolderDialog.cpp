#include "editor/shell/NewFolderDialog.h"

#include "editor/widgets/FormLayout.h"
#include "project/storage/FileNames.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace tsumiki {
namespace {

constexpr auto kLocationSetting = "studio/projectLocation";

} // namespace

NewFolderDialog::NewFolderDialog(const QString& title, const QString& name, const QString& verb, Make make,
                                 QWidget* parent)
    : QDialog(parent),
      m_make(std::move(make)),
      m_form(new FormLayout),
      m_name(new QLineEdit),
      m_location(new QLineEdit),
      m_problem(new QLabel)
{
    setWindowTitle(title);
    setMinimumWidth(460);
    m_name->setObjectName("name");
    m_location->setObjectName("location");
    m_location->setAccessibleName(tr("Location"));
    m_location->setText(
        QSettings()
            .value(kLocationSetting, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString());
    m_name->setText(name);
    for (int number = 2; QFileInfo::exists(folder()); ++number)
        m_name->setText(fill("%1 %2", name, number));
    m_name->selectAll();
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->setStyleSheet("color: #e8544c");
    m_problem->hide();

    auto* browse = new QPushButton(tr("&Browse…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Location"), m_location->text());
            !chosen.isEmpty())
            m_location->setText(chosen);
    });
    auto* place = new QHBoxLayout;
    place->addWidget(m_location);
    place->addWidget(browse);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("Location"), place);
    m_name->setFocus();
    create->setDefault(true);
    setTabOrder(m_name, m_location);
    setTabOrder(m_location, browse);
}

void NewFolderDialog::addRow(const QString& label, QWidget* field)
{
    m_form->addRow(label, field);
    setTabOrder(m_location->nextInFocusChain(), field);
}

QString NewFolderDialog::folder() const
{
    return QDir(m_location->text()).absoluteFilePath(m_name->text().trimmed());
}

void NewFolderDialog::accept()
{
    const QString name = m_name->text().trimmed();
    const Result<> created = name.isEmpty() || name.contains('/')
        ? failure(tr("Give the project a name, with no slash in it."))
        : checkPortableName(name).and_then([this] { return m_make(folder()); });
    if (!created) {
        m_problem->setText(created.error());
        m_problem->show();
        adjustSize();
        return;
    }
    QSettings().setValue(kLocationSetting, m_location->text());
    QDialog::accept();
}

} // namespace tsumiki
