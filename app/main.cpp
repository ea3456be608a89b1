#include "app/editor/MainWindow.h"
#include "app/editor/Theme.h"
#include "app/language/Language.h"
#include "widgets/relief/ReliefView.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>

using namespace defilade;

int main(int argc, char** argv)
{
    ReliefView::requestFormat();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Defilade");
    QApplication::setApplicationName("Defilade");
    QApplication::setApplicationVersion(DEFILADE_VERSION);
    QSettings settings;
    const Language language(settings.value("language").toString());

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("A battle-map editor and line-of-sight visualiser."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", MainWindow::tr("Open the sample map.")});
    parser.addPositionalArgument("MAP", MainWindow::tr("The map to open."), "[MAP]");
    parser.process(application);

    applyTheme(Theme(settings.value("theme").toInt()));
    MainWindow window(settings, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    if (!parser.positionalArguments().isEmpty())
        window.files().open(parser.positionalArguments().first());
    else if (parser.isSet("sample"))
        window.files().openSample();
    window.show();
    QTimer::singleShot(0, &window.files(), &MapFiles::offerRecovery);
    return QApplication::exec();
}
