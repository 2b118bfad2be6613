from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class WithLevels(build_ext):
    def build_extensions(self):
        compile_file = self.compiler._compile

        def with_level(made, source, suffix, args, *rest):
            compile_file(made, source, suffix, [*args, f"-DLEVEL={1 if source == 'a.cpp' else 2}"], *rest)

        self.compiler._compile = with_level
        super().build_extensions()


setup(name="levels", ext_modules=[Extension("levels", ["a.cpp", "b.cpp"])], cmdclass={"build_ext": WithLevels})
