package io.github.hive2bq.maven;

import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.FunctionSettings;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.pipeline.Request;
import io.github.hive2bq.core.render.Deployment;
import io.github.hive2bq.core.report.Gate;
import io.github.hive2bq.runtime.Cluster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.commons.io.file.PathUtils;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.repository.RemoteRepository;
import org.jspecify.annotations.Nullable;

/** The settings of a migration. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class RequestMojo extends BaseMojo {
  /** Where the routines and reports go. Default: target/bigquery. */
  @Parameter(property = "hive2bq.outputDirectory")
  private @Nullable File outputDirectory;

  /** Whether a refusal that the baseline does not list fails the build. */
  @Parameter(property = "hive2bq.failOnUnmigratable", defaultValue = "true")
  private String failOnUnmigratable;

  /** Whether a routine that could not be checked against its class fails the build. */
  @Parameter(property = "hive2bq.failOnUnchecked", defaultValue = "false")
  private String failOnUnchecked;

  /** The targets that may be used, such as sql,js. Default: all. */
  @Parameter(property = "hive2bq.targets")
  private List<String> targets = List.of();

  /** Patterns of the class names to migrate, with * for any text. Default: all. */
  @Parameter(property = "hive2bq.includes")
  private List<String> includes = List.of();

  /** Patterns of the class names to leave out. */
  @Parameter(property = "hive2bq.excludes")
  private List<String> excludes = List.of();

  /**
   * Settings for single functions: each has a className, and may have a name, signatures and a
   * target.
   */
  @Parameter(property = "hive2bq.functions")
  private List<FunctionConfiguration> functions = List.of();

  /**
   * Settings for TRANSFORM scripts: each has a command, and may have a name, inputs, outputs,
   * packages and a pythonVersion.
   */
  @Parameter(property = "hive2bq.transforms")
  private List<TransformConfiguration> transforms = List.of();

  /** The Python 3 that TRANSFORM scripts and their routines are checked on. */
  @Parameter(property = "hive2bq.python", defaultValue = "python3")
  private String python;

  /** Which Python a bare "python" is on the cluster: 2 or 3. */
  @Parameter(property = "hive2bq.pythonVersion")
  private @Nullable Integer pythonVersion;

  /** The folder of HiveQL scripts, TRANSFORM scripts and functions.csv. Default: src/main. */
  @Parameter(property = "hive2bq.scripts")
  private @Nullable File scripts;

  /** The folder of *.jsonl rows that join the checked inputs. Default: src/test/bigquery. */
  @Parameter(property = "hive2bq.rowsDirectory")
  private @Nullable File rowsDirectory;

  /** The folder of hand-written routines. Default: src/main/bigquery. */
  @Parameter(property = "hive2bq.routinesDirectory")
  private @Nullable File routinesDirectory;

  /** The file that the baseline goal writes and builds obey. Default: hive2bq-baseline.txt. */
  @Parameter(property = "hive2bq.baseline")
  private @Nullable File baseline;

  /** The Google Cloud project that the DDL names. Default: the project that runs it. */
  @Parameter(property = "hive2bq.project")
  private @Nullable String project;

  /** The dataset that holds the routines. */
  @Parameter(property = "hive2bq.dataset", defaultValue = "hive_udfs")
  private String dataset;

  /** The dataset's location, such as US, EU or europe-west2. */
  @Parameter(property = "hive2bq.location", defaultValue = "US")
  private String location;

  /** The Cloud Storage bucket for JavaScript libraries. The default is a placeholder. */
  @Parameter(property = "hive2bq.bucket", defaultValue = Deployment.BUCKET)
  private String bucket;

  /** The URL of the service behind remote functions. The default is a placeholder. */
  @Parameter(property = "hive2bq.endpoint", defaultValue = Deployment.ENDPOINT)
  private String endpoint;

  /** The connection for remote functions, as project.location.id. The default is a placeholder. */
  @Parameter(property = "hive2bq.connection", defaultValue = Deployment.CONNECTION)
  private String connection;

  /** The name of the Cloud Run service. Default: hive2bq- and the artifact's name. */
  @Parameter(property = "hive2bq.serviceName")
  private @Nullable String serviceName;

  /** The most rows that BigQuery may send to the service at once. Default: BigQuery chooses. */
  @Parameter(property = "hive2bq.maxBatchingRows")
  private @Nullable Integer maxBatchingRows;

  /** Further forms of the routines to write: dbt, dataform. */
  @Parameter(property = "hive2bq.layouts")
  private List<String> layouts = List.of();

  /** The Hive that functions are checked on. Default: the project's hive-exec, else 3.1.3. */
  @Parameter(property = "hive2bq.hiveVersion")
  private @Nullable String hiveVersion;

  /** The time zone of the Hive cluster. */
  @Parameter(property = "hive2bq.timeZone", defaultValue = "UTC")
  private String timeZone;

  /** The locale of the Hive cluster. */
  @Parameter(property = "hive2bq.locale", defaultValue = "en-US")
  private String locale;

  /** The default charset of the Hive cluster. */
  @Parameter(property = "hive2bq.charset", defaultValue = "UTF-8")
  private String charset;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true)
  private MojoExecution execution;

  @Inject private RepositorySystem repositorySystem;
  @Inject private ToolchainManager toolchains;

  /** The request for the class path that the function finds, once the other settings are sound. */
  final Request request(Function<ClassPaths, ClassPath> classPath) {
    Cluster cluster = Choices.cluster(timeZone, locale, charset);
    SortedSet<Target> allowed = Choices.targets(targets);
    List<FunctionSettings> settings =
        functions.stream().map(FunctionConfiguration::settings).toList();
    Deployment deployment =
        new Deployment(
            Choices.given(project).orElse(null),
            dataset,
            location,
            bucket,
            endpoint,
            connection,
            Choices.given(serviceName).orElseGet(() -> Deployment.serviceFor(moduleName())),
            maxBatchingRows,
            Choices.given(layouts).stream()
                .map(name -> Choices.oneOf("layouts", name, List.of(Deployment.Layout.values())))
                .toList());
    Gate.Policy policy =
        new Gate.Policy(
            Choices.flag("failOnUnmigratable", failOnUnmigratable),
            Choices.flag("failOnUnchecked", failOnUnchecked),
            baselineCommand());
    Request.Folders folders = folders();
    Repositories repositories = repositories(mavenProject.getRemoteProjectRepositories());
    return new Request(
        classPath.apply(
            new ClassPaths(repositories, Choices.given(hiveVersion).orElse(null), getLog()::warn)),
        cluster,
        Choices.given(includes),
        Choices.given(excludes),
        allowed,
        settings,
        transforms.stream().map(TransformConfiguration::settings).toList(),
        python,
        pythonVersion,
        deployment,
        folders,
        policy);
  }

  /** The request for the project's own classes, which must have been compiled. */
  final Request projectRequest() throws IOException {
    if (!Files.exists(Path.of(mavenProject.getBuild().getOutputDirectory()))) {
      for (Path root : folders().sources()) {
        if (!root.endsWith("python")
            && Files.isDirectory(root)
            && PathUtils.countDirectory(root).getFileCounter().get() > 0) {
          throw new InvalidInputException(
              "The project is not compiled. Put compile before this goal: mvn compile hive2bq:...");
        }
      }
    }
    return request(paths -> paths.ofProject(mavenProject));
  }

  final Toolbox toolbox() {
    return new MavenToolbox(
        repositories(mavenProject.getRemotePluginRepositories()),
        execution.getMojoDescriptor().getPluginDescriptor().getArtifacts().stream()
            .map(artifact -> artifact.getFile().toPath())
            .toList(),
        toolchains.getToolchainFromBuildContext("jdk", session));
  }

  /** What the code being migrated is called. */
  String moduleName() {
    return mavenProject.getArtifactId();
  }

  /** The command that records the baseline of this build. */
  String baselineCommand() {
    // Settings inside an <execution> reach a goal on the command line only if it names that one.
    Plugin plugin = execution.getPlugin();
    return plugin.getExecutions().stream()
        .filter(bound -> bound.getGoals().contains("migrate"))
        .filter(
            bound ->
                bound.getConfiguration() != null
                    && !bound.getConfiguration().equals(plugin.getConfiguration()))
        .map(bound -> "@" + bound.getId())
        .findFirst()
        .map(id -> "mvn compile hive2bq:baseline" + id)
        .orElse("mvn compile hive2bq:baseline");
  }

  /** Such as {@code io.github.hive2bq:hive2bq-maven-plugin:1.0}. */
  final String pluginId() {
    return execution.getMojoDescriptor().getPluginDescriptor().getId();
  }

  private Repositories repositories(List<RemoteRepository> remotes) {
    return new Repositories(repositorySystem, session.getRepositorySession(), remotes);
  }

  private Request.Folders folders() {
    Path base = base();
    List<Path> sources = new ArrayList<>();
    if (hasProject()) {
      mavenProject.getCompileSourceRoots().forEach(root -> sources.add(base.resolve(root)));
    }
    Stream.of("java", "scala", "kotlin", "python")
        .forEach(language -> sources.add(base.resolve("src/main/" + language)));
    return new Request.Folders(
        base,
        outputDirectory == null
            ? buildDirectory().resolve("bigquery")
            : outputDirectory.toPath().toAbsolutePath().normalize(),
        buildDirectory().resolve("hive2bq"),
        List.of(folder("scripts", scripts, "src/main")),
        folder("rowsDirectory", rowsDirectory, "src/test/bigquery"),
        folder("routinesDirectory", routinesDirectory, "src/main/bigquery"),
        templates(),
        baseline == null
            ? base.resolve("hive2bq-baseline.txt")
            : baseline.toPath().toAbsolutePath(),
        sources.stream().distinct().sorted().toList());
  }
}
