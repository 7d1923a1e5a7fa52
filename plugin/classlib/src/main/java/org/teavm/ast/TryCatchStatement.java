package org.teavm.ast;

import java.util.ArrayList;
import java.util.List;
import org.teavm.backend.javascript.rendering.StatementRenderer;

/**
 * TeaVM writes a {@code try} that holds only another as one with two handlers, so that the outer
 * would miss what the inner handler throws. This keeps them apart, unless that handler only jumps.
 */
public final class TryCatchStatement extends Statement {
  private final List<Statement> body = new ArrayList<>();
  private final List<Statement> handler = new ArrayList<>();
  private String type;
  private Integer variable;
  private boolean async;

  public List<Statement> getProtectedBody() {
    return body;
  }

  public List<Statement> getHandler() {
    return handler;
  }

  public String getExceptionType() {
    return type;
  }

  public void setExceptionType(String type) {
    this.type = type;
  }

  public Integer getExceptionVariable() {
    return variable;
  }

  public void setExceptionVariable(Integer variable) {
    this.variable = variable;
  }

  public boolean isAsync() {
    return async;
  }

  public void setAsync(boolean async) {
    this.async = async;
  }

  @Override
  public void acceptVisitor(StatementVisitor visitor) {
    if (visitor instanceof StatementRenderer) {
      separate();
    }
    visitor.visit(this);
  }

  private void separate() {
    if (body.size() == 1 && body.get(0) instanceof TryCatchStatement inner) {
      inner.separate();
      if (!inner.handler.stream().allMatch(BreakStatement.class::isInstance)) {
        body.add(new SequentialStatement());
      }
    }
  }
}
