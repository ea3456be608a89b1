#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace defilade::test;

class PackageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_output;

    /// In the folder, which is outside the checkout.
    bool run(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool ended = process.waitForFinished(-1);
        m_output = QString::fromUtf8(process.readAll());
        return ended && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

#define RUN(...) QVERIFY2(run(__VA_ARGS__), qPrintable(m_output))

    void checkPrograms(const QString& prefix)
    {
        for (const QString file :
             {"applications/defilade.desktop", "icons/hicolor/scalable/apps/defilade.svg",
              "mime/packages/defilade.xml", "man/man1/defilade.1.gz", "man/man1/defilade-cli.1.gz",
              "doc/defilade/docs/manual.md"})
            QVERIFY2(QFileInfo(prefix + "/share/" + file).size() > 0, qPrintable(file));
        QCOMPARE(QDir(prefix + "/share/metainfo").entryList({"*.metainfo.xml"}).size(), 1);
        RUN(prefix + "/bin/defilade", {"-platform", "offscreen", "--version"});
        RUN(prefix + "/bin/defilade-cli", {"sample", "m.defilade"});
        RUN(prefix + "/bin/defilade-cli", {"render", "m.defilade", "-o", "m.png", "--width", "400"});
        QCOMPARE(QImage(path("m.png")).width(), 400);
    }

private Q_SLOTS:
    void initTestCase() { RUN(CMAKE, {"--install", BUILD_FOLDER, "--prefix", path("prefix")}); }

    void theInstalledProgramsWork() { checkPrograms(path("prefix")); }

    void theDesktopEntryIsValid()
    {
        if (QStandardPaths::findExecutable("desktop-file-validate").isEmpty())
            QSKIP("desktop-file-utils is not installed");
        RUN("desktop-file-validate", {"prefix/share/applications/defilade.desktop"});
        QCOMPARE(m_output, "");
    }

    void theExampleGivesTheEditorsAnswers()
    {
        // Moved first, so that nothing can lean on where it was installed.
        QVERIFY(QDir().rename(path("prefix"), path("moved")));
        RUN(CMAKE, {"-S", "moved/share/doc/defilade/example", "-B", "example", "-G", GENERATOR,
                    "-DCMAKE_PREFIX_PATH=" + path("moved")});
        RUN(CMAKE, {"--build", "example"});
        QCOMPARE(runCli(m_folder.path(), "sample m.defilade").status, 0);
        Dice dice(3);
        QSet<bool> answers;
        for (int round = 0; round < 8; ++round) {
            const QString to = QStringLiteral("%1,%2").arg(dice.roll(0, 299)).arg(dice.roll(0, 299));
            const QJsonObject answer =
                runCli(m_folder.path(), "los m.defilade --json --from 104,172 --to " + to).json();
            RUN(path("example/sight-line"), {"m.defilade", "104,172", to});
            VERIFY_CONTAINS(m_output, answer["visible"].toBool()
                                          ? "clear"
                                          : "blocked by " + answer["blocker"]["what"].toString());
            answers << answer["visible"].toBool();
        }
        QCOMPARE(answers.size(), 2);
    }

    void theDebianPackageNamesItsDependenciesAndWorks()
    {
        if (QStandardPaths::findExecutable("dpkg-shlibdeps").isEmpty())
            QSKIP("this is not a Debian system");
        RUN(CPACK, {"--config", QDir(BUILD_FOLDER).filePath("CPackConfig.cmake"), "-B", "debs", "-D",
                    "CPACK_COMPONENTS_ALL=app"});
        const QString package = "debs/" + QDir(path("debs")).entryList({"defilade_*.deb"}).value(0);
        RUN("dpkg-deb", {"--field", package, "Depends"});
        for (const char* name : {"libgdal", "libqt6widgets6", "libqt6svg6", "libqt6printsupport6", "fonts-"})
            VERIFY_CONTAINS(m_output, name);
        RUN("dpkg-deb", {"--extract", package, "root"});
        checkPrograms(path("root/usr"));

        // Whoever installs it may not have the compiler that built it.
        RUN("ldd", {"root/usr/bin/defilade"});
        const QString own = QRegularExpression::escape(QDir(path("root")).canonicalPath());
        for (const QString name : {R"(libstdc\+\+)", "libgcc_s"})
            QVERIFY2(m_output.contains(QRegularExpression(name + R"(\S+ => ((/usr)?/lib|)" + own + ')')),
                     qPrintable(m_output));
    }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "PackageTest.moc"
