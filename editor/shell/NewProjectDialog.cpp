#include "NewProjectDialog.h"

#include "Templates.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace tsumiki {
namespace {

constexpr auto kLocationSetting = "studio/projectLocation";

} // namespace

NewProjectDialog::NewProjectDialog(const QString& templateName, QWidget* parent)
    : QDialog(parent),
      m_name(new QLineEdit),
      m_location(new QLineEdit),
      m_template(new QComboBox),
      m_problem(new QLabel)
{
    setWindowTitle(tr("New project"));
    setMinimumWidth(460);
    m_name->setObjectName("name");
    m_location->setObjectName("location");
    m_location->setAccessibleName(tr("Location"));
    m_location->setText(
        QSettings()
            .value(kLocationSetting, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString());
    m_name->setText(tr("My game"));
    for (int number = 2; QFileInfo::exists(folder()); ++number)
        m_name->setText(fill("%1 %2", tr("My game"), number));
    m_name->selectAll();
    for (const Template& each : templates())
        m_template->addItem(each.title, each.name);
    m_template->setCurrentIndex(std::max(m_template->findData(templateName), 0));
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
    QPushButton* create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("Location"), place);
    form->addRow(tr("&Template"), m_template);
    form->addRow(m_problem);
    form->addRow(buttons);
    create->setDefault(true);
}

QString NewProjectDialog::folder() const
{
    return QDir(m_location->text()).absoluteFilePath(m_name->text().trimmed());
}

void NewProjectDialog::accept()
{
    const QString name = m_name->text().trimmed();
    const Result<> created = name.isEmpty() || name.contains('/')
        ? failure(tr("Give the project a name, with no slash in it."))
        : createFromTemplate(folder(), m_template->currentData().toString());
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
